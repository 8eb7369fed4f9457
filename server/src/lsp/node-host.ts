import fs from 'node:fs';
import path from 'node:path';
import { URI } from 'vscode-uri';
import { DiskFiles } from '../node/disk-files';
import { walkFiles } from '../node/find-files';
import { corePath } from '../node/paths';
import { decodeFile } from '../node/read-source';
import type { Host } from './host';

export const nodeHost: Host = {
  rulePages: URI.file(path.join(__dirname, '../docs/rules')).toString(),

  async readFile(uri) {
    const file = URI.parse(uri).fsPath;
    if (!fs.existsSync(file)) return undefined;
    return decodeFile(fs.readFileSync(file), file);
  },

  openDisk(roots) {
    const disk = new DiskFiles(roots);
    return {
      list: (folder) => disk.list(folder),
      read: (file) => disk.read(file),
      *findFiles(root) {
        const workingFolder = path.resolve(root);
        const options = { usesIgnoreRules: true, workingFolder, onError() {} };
        for (const file of walkFiles(workingFolder, options)) yield corePath(file);
      },
    };
  },
};
