import { commands, extensions, ProgressLocation, type Uri, window } from 'vscode';
import { activeEditor, type Feature } from '../extension';

const BUILT_IN_EXTENSIONS = {
  'vscode.markdown-language-features': ['markdown'],
  'vscode.html-language-features': ['html', 'handlebars'],
  'vscode.css-language-features': ['css', 'scss', 'less'],
};

/** The languages whose links VS Code knows something about by itself. */
export function builtInLanguages(): string[] {
  return Object.entries(BUILT_IN_EXTENSIONS).flatMap(([id, languages]) =>
    extensions.getExtension(id) ? languages : [],
  );
}

export const navigation: Feature = (extension) => {
  const { client } = extension;
  // The library turns "nothing of mine here" into an error, which would stop other extensions from renaming a tag.
  client.middleware.prepareRename = (document, position, token, next) =>
    Promise.resolve(next(document, position, token)).catch(() => undefined);

  extension.command('findLinksToFile', async (chosen?: Uri) => {
    const uri = chosen ?? activeEditor().document.uri;
    const found = await window.withProgress({ location: ProgressLocation.Window, title: 'Finding links' }, () =>
      extension.request('urlscope/linksToFile', { uri: client.code2ProtocolConverter.asUri(uri) }),
    );
    const locations = found.map((location) => client.protocol2CodeConverter.asLocation(location));
    const [first] = locations;
    if (!first) void window.showInformationMessage('Nothing in the workspace links to this.');
    else await commands.executeCommand('editor.action.showReferences', first.uri, first.range.start, locations);
    return locations;
  });
};
