import { NotebookDocuments } from 'vscode-languageserver';
import type { Feature } from './server';

/** Each cell is a document of its own, in its own language. */
export const notebooks: Feature = ({ connection, documents }) => {
  new NotebookDocuments(documents).listen(connection);
  const notebookSelector = ['file', 'untitled', 'vscode-vfs'].map((scheme) => ({ notebook: { scheme } }));
  return { notebookDocumentSync: { notebookSelector } };
};
