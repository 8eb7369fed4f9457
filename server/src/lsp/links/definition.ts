import { DefinitionRequest, type LocationLink, Range } from 'vscode-languageserver';
import { isMarkdown } from '../../links/anchors';
import { rangeOf } from '../positions';
import { cursorAt, type LinkFeature, subjectAt, uriFrom } from './context';
import { offer } from './languages';

/** From a link to its file, or to the anchor in it. */
export const definition: LinkFeature = (context) => {
  const { server, builtIns } = context;
  server.connection.onDefinition(async (params) => {
    const cursor = await cursorAt(context, params);
    const subject = cursor && (await subjectAt(cursor));
    if (!cursor || !subject?.occurrence || subject.isFolder) return null;
    const { file, occurrence, anchor } = subject;
    const element = anchor?.page.byName.get(anchor.name);
    const isBetweenMarkdown = cursor.open.kind.languageId === 'markdown' && isMarkdown(file);
    if (element?.kind === 'heading' && isBetweenMarkdown && builtIns.cover('markdown')) return null;
    if (!element && file === cursor.document.path && occurrence.text.value.includes('#')) return null;

    const uri = uriFrom(cursor, file);
    const range =
      anchor && element ? rangeOf(anchor.page.analysis.lines, element.text.toSource()) : Range.create(0, 0, 0, 0);
    if (!server.client.capabilities.textDocument?.definition?.linkSupport) return [{ uri, range }];
    const originSelectionRange = rangeOf(cursor.document.analysis.lines, occurrence.span);
    return [
      { originSelectionRange, targetUri: uri, targetRange: range, targetSelectionRange: range } satisfies LocationLink,
    ];
  });
  return offer(server, DefinitionRequest.method, 'definitionProvider');
};
