import { LSPErrorCodes, RenameRequest, ResponseError, type TextDocumentPositionParams } from 'vscode-languageserver';
import type { Anchor } from '../../extract/occurrence';
import type { PageAnchors } from '../../links/anchor-links';
import { anchorPartOf } from '../../links/fragments';
import { printable } from '../../text/printable';
import type { Span } from '../../text/span';
import { UserError } from '../../text/user-error';
import { rangeOf } from '../positions';
import { type Cursor, cursorAt, isOnFragment, type LinkContext, type LinkFeature, subjectAt, uriFrom } from './context';
import { offer } from './languages';
import { type ChangeOf, isEditable, LinkUpdates, LOSSY } from './link-updates';

interface Renamable {
  readonly cursor: Cursor;
  readonly page: PageAnchors;
  readonly anchor: Anchor;
  /** What the cursor is on: the anchor, or a link's fragment. */
  readonly span: Span;
}

/** Renames an id or a heading, from itself or from a link to it. */
export const rename: LinkFeature = (context) => {
  const { server } = context;
  server.connection.onPrepareRename(async (params) => {
    const found = await renamableAt(context, params);
    return found
      ? { range: rangeOf(found.cursor.document.analysis.lines, found.span), placeholder: found.anchor.text.value }
      : null;
  });

  server.connection.onRenameRequest(async (params, token) => {
    const found = await renamableAt(context, params);
    if (!found) return null;
    const { cursor, page, anchor } = found;
    const { workspace } = cursor;
    try {
      const file = await workspace.load(page.path, { evenIfExcluded: true });
      if (file && !isEditable(file)) throw new UserError(`${workspace.nameOf(page.path)} is ${LOSSY}.`);
      const renamed = page.rename(anchor, params.newName.trim());
      const changeOf: ChangeOf = (link, resolver) => page.changeFor(link, resolver, renamed);
      const updates = new LinkUpdates(server);
      await updates.addFile(workspace, page.document, uriFrom(cursor, page.path), changeOf, renamed.edits);
      await updates.addWorkspace(workspace, changeOf, token, page.path);
      return updates.finish();
    } catch (error) {
      if (error instanceof UserError) return new ResponseError(LSPErrorCodes.RequestFailed, printable(error.message));
      throw error;
    }
  });
  const canPrepare = server.client.capabilities.textDocument?.rename?.prepareSupport;
  return offer(server, RenameRequest.method, 'renameProvider', canPrepare ? { prepareProvider: true } : undefined);
};

async function renamableAt(context: LinkContext, params: TextDocumentPositionParams): Promise<Renamable | undefined> {
  const cursor = await cursorAt(context, params);
  const subject = cursor && (await subjectAt(cursor));
  if (!cursor || !subject?.anchor) return undefined;
  const { page, name } = subject.anchor;
  const { occurrence } = subject;
  const anchor = (occurrence ? page.byName.get(name) : page.at(cursor.offset)) as Anchor;
  if (!occurrence) return { cursor, page, anchor, span: anchor.text.toSource() };
  if (!isOnFragment(cursor, occurrence)) return undefined;
  const { text } = occurrence;
  const start = text.value.indexOf('#') + 1;
  const span = text.toSource(start, start + anchorPartOf(text.value.slice(start)).length);
  // An editor refuses a range that does not hold the cursor, which may be before the `#`.
  return {
    cursor,
    page,
    anchor,
    span: { start: Math.min(span.start, cursor.offset), end: Math.max(span.end, cursor.offset) },
  };
}
