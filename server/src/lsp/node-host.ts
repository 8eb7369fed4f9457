import fs from 'node:fs';
import path from 'node:path';
import { URI } from 'vscode-uri';
import type { Host } from './host';

export const nodeHost: Host = {
  rulePages: URI.file(path.join(__dirname, '../docs/rules')).toString(),

  async readFile(uri) {
    const file = URI.parse(uri).fsPath;
    if (!fs.existsSync(file)) return undefined;
    const { decodeFile } = await import('../node/read-source');
    return decodeFile(fs.readFileSync(file), file);
  },
};
