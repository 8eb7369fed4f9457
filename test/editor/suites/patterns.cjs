const assert = require('node:assert/strict');
const vscode = require('vscode');
const { test, eventually, writeFile } = require('../harness.cjs');

const expectReport = (pattern) =>
  eventually(() => assert.match(vscode.window.activeTextEditor.document.getText(), pattern));

test('Find URL Patterns reports on a file and on the workspace', async () => {
  const links = (route) => [1, 22, 333].map((id) => `https://patterns.example/${route}/${id}\n`).join('');
  await writeFile('orders.md', links('orders'));
  await vscode.commands.executeCommand('urlscope.findPatterns', await writeFile('urls.log', links('users')));
  await expectReport(/^patterns\.example\/users\/\{id\}\n/);
  await vscode.commands.executeCommand('urlscope.findPatterns', 'workspace');
  await expectReport(/^patterns\.example\/orders\/\{id\}$/m);
});
