// Tokenizes text with the language grammars that VS Code ships, as found in code-server.
import fs from 'node:fs';
import path from 'node:path';
import { createRegistry, loadConfiguration } from 'vscode-tmgrammar-test/dist/common/index.js';

const grammarsOf = (folder) => loadConfiguration(path.join(folder, 'package.json')).grammars;

/** A function that gives the scopes of each character of a text. */
export function tokenizerWith(builtIn, ...extensions) {
  const folders = [...fs.readdirSync(builtIn).map((name) => path.join(builtIn, name)), ...extensions];
  const registry = createRegistry(folders.flatMap(grammarsOf));
  return async (scopeName, text) => {
    const grammar = await registry.loadGrammar(scopeName);
    let state = null;
    return text.split('\n').flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      const scopes = Array(line.length + 1).fill([]);
      for (const token of tokens) scopes.fill(token.scopes, token.startIndex, Math.min(token.endIndex, line.length));
      return scopes;
    });
  };
}
