// The real inputs that several suites and tests read.
import fs from 'node:fs';
import path from 'node:path';
import { CORPUS, SHARED } from './measure.mjs';

export const PYTHON_DOCS = path.join(CORPUS, 'sites/python3.11-doc/usr/share/doc/python3.11/html');
export const POSTGRESQL_DOCS = path.join(CORPUS, 'sites/postgresql-doc-15/usr/share/doc/postgresql-doc-15/html');
export const SQLITE_DOCS = path.join(CORPUS, 'sites/sqlite3-doc/usr/share/doc/sqlite3');
export const LARGE_PAGE = path.join(PYTHON_DOCS, 'library/os.html');

export function readRealUrls() {
  const folder = path.join(SHARED, 'conformance/real-urls');
  return fs
    .readdirSync(folder)
    .flatMap((name) => fs.readFileSync(path.join(folder, name), 'utf8').split('\n'))
    .filter(Boolean);
}
