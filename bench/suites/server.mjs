// The language server's start beside that of the HTML server in VS Code, and its memory on a large workspace.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { builtInExtensions } from '../../test/editor/editor.mjs';
import { LARGE_PAGE, PYTHON_DOCS } from '../inputs.mjs';
import { CLI, PLAIN_ENV, peakMegabytes, race, ratioRow } from '../measure.mjs';

const OURS = [CLI, 'lsp'];
const SMALL_PAGE = path.join(PYTHON_DOCS, 'about.html');
const CAPABILITIES = { textDocument: { diagnostic: {} } };

export default async function server() {
  const theirs = path.join(builtInExtensions(), 'html-language-features/server/dist/node/htmlServerMain.js');
  const rows = [];
  for (const page of [SMALL_PAGE, LARGE_PAGE]) {
    const jobs = [firstReply(OURS, page, 'diagnostic'), firstReply([theirs], page, 'documentLink')];
    const work = `start to the diagnostics of ${path.basename(page)}`;
    rows.push(ratioRow(work, 'vscode-html-language-server', await race(jobs, { rounds: 11 }), 0.5));
  }
  return [...rows, await memoryRow()];
}

const firstReply = (program, page, request) => () => {
  const start = performance.now();
  return withServer(program, async ({ open, connection }) => {
    await connection.sendRequest(`textDocument/${request}`, { textDocument: await open(page) });
    return { ms: performance.now() - start };
  });
};

/** Uses each feature that reads the whole workspace. */
function memoryRow() {
  return withServer(OURS, async ({ open, connection, pid }) => {
    const textDocument = await open(LARGE_PAGE);
    await connection.sendRequest('textDocument/diagnostic', { textDocument });
    const links = await connection.sendRequest('urlscope/linksToFile', textDocument);
    const { files } = await connection.sendRequest('urlscope/checkWorkspace', {});
    await connection.sendRequest('urlscope/urlTree', { grouping: 'pattern', keys: [] });
    const detail = `${files} files checked, ${links.length} links to the open page`;
    return {
      work: 'peak memory with the Python docs as workspace',
      value: peakMegabytes(pid),
      unit: ' MB',
      atMost: 200,
      detail,
    };
  });
}

async function withServer(program, use) {
  const child = spawn(process.execPath, [...program, '--stdio'], {
    env: PLAIN_ENV,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const exited = once(child, 'exit').then(() => connection.dispose());
  connection.onRequest(() => null);
  connection.listen();
  const open = async (file) => {
    const uri = pathToFileURL(file).href;
    const textDocument = { uri, languageId: 'html', version: 1, text: fs.readFileSync(file, 'utf8') };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    return { uri };
  };
  try {
    const workspaceFolders = [{ uri: pathToFileURL(PYTHON_DOCS).href, name: 'docs' }];
    await connection.sendRequest('initialize', { processId: null, workspaceFolders, capabilities: CAPABILITIES });
    await connection.sendNotification('initialized', {});
    return await use({ open, connection, pid: child.pid });
  } finally {
    child.kill();
    await exited;
  }
}
