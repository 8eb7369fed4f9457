import fs from 'node:fs';
import path from 'node:path';
import { SHARED } from '../../bench/measure.mjs';

export const conformancePath = (name: string) => path.join(SHARED, 'conformance', name);
export const readConformance = (name: string) => JSON.parse(fs.readFileSync(conformancePath(name), 'utf8'));

export { readRealUrls } from '../../bench/inputs.mjs';
