// Preloaded into the command line, this makes the disk fail for files by their names, for the superuser too.
const fs = require('node:fs');
const { errno } = require('node:os').constants;

const { openSync, readdirSync, writeFileSync } = fs;
const failure = (code) => Object.assign(new Error(code), { code, errno: -errno[code] });

fs.readdirSync = (folder, ...rest) => {
  if (/forbidden\/?$/.test(folder)) throw failure('EACCES');
  return readdirSync(folder, ...rest);
};

fs.openSync = (file, ...rest) => {
  if (/forbidden\.html$/.test(file)) throw failure('EACCES');
  if (/vanishing\.html$/.test(file)) fs.rmSync(file, { force: true });
  return openSync(file, ...rest);
};

fs.writeFileSync = (target, content, ...rest) => {
  if (content.includes('edited meanwhile')) writeFileSync('edited.html', 'the edit');
  if (!content.includes('fills the disk')) return writeFileSync(target, content, ...rest);
  writeFileSync(target, content.subarray(0, 5), ...rest);
  throw failure('ENOSPC');
};
