import { Uri, workspace } from 'vscode';
import type { Feature } from './extension';

/** Reads for the server where it cannot: in a virtual workspace, or in a browser. */
export const readFiles: Feature = (extension) => {
  extension.answer('urlscope/readFile', async (params) => {
    const uri = Uri.parse(params.uri);
    try {
      return await workspace.decode(await workspace.fs.readFile(uri), { uri });
    } catch {
      return null;
    }
  });
};
