import { FileType, RelativePattern, Uri, workspace } from 'vscode';
import type { FolderEntry } from '../../../server/src/lsp/protocol';
import type { Feature } from '../extension';

/** Lists folders for the server where it cannot: in a virtual workspace, or in a browser. */
export const workspaceFiles: Feature = (extension) => {
  extension.answer('urlscope/listFolder', async ({ uri }) => {
    try {
      return (await workspace.fs.readDirectory(Uri.parse(uri))).map(([name, type]) => [name, kindOf(type)]);
    } catch {
      return null;
    }
  });
  extension.answer('urlscope/findFiles', async ({ uri }) => {
    const files = await workspace.findFiles(new RelativePattern(Uri.parse(uri), '**/*'), NOT_TEXT);
    return files.map((file) => file.toString());
  });
};

/** Each file is fetched one by one, so those that hold no text are left out by their names. */
const NOT_TEXT =
  '{**/.git/**,**/node_modules/**,**/*.{png,jpg,jpeg,gif,webp,avif,ico,woff,woff2,ttf,pdf,zip,gz,mp3,mp4,wasm}}';

function kindOf(type: FileType): FolderEntry[1] {
  if (type === FileType.SymbolicLink) return 'dangling';
  // Where a symbolic link leads cannot be asked, and it may be out of the workspace.
  return type === FileType.File ? 'file' : type === FileType.Directory ? 'folder' : 'opaque';
}
