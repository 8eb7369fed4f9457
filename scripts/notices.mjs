// The licences of the packages whose code is in the bundles.
import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice|third-?party-?notices)/i;

/** `metafiles` are esbuild's accounts of what went into each bundle. */
export function thirdPartyNotices(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => PACKAGE_FOLDER.exec(file) ?? []);
  const notices = new Set([...new Set(folders)].map(noticeOf).sort());
  return `${['URLScope includes these packages.', ...notices].join(`\n\n${'='.repeat(79)}\n`)}\n`;
}

function noticeOf(folder) {
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = fs
    .readdirSync(folder)
    .filter((file) => LEGAL_FILE.test(file))
    .map(read);
  if (texts.length === 0) throw new Error(`${name} is bundled but has no licence file to pass on.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
