// The faults that are planted. `plant` gives the edit that puts one into a URL, or nothing where it does not fit: the
// file must stay valid, and a Markdown renderer repairs stray characters by itself.

const insert = (at, text) => ({ start: at, end: at, text });
const inPath = (text) => (site, language) => site.hasPath && !language.encodesItself && insert(site.pathStart, text);
const whereQuoted = (plant) => (site, language) => site.isQuoted && plant(site, language);

export const FAULTS = [
  {
    name: 'a letter in the port',
    rule: 'invalid-port',
    plant: (site) => ({ start: site.hostEnd, end: site.pathStart, text: ':80a' }),
  },
  { name: 'two dots in the host', rule: 'invalid-host', plant: (site) => insert(site.hostStart, 'www..') },
  {
    name: 'a misspelled scheme',
    rule: 'malformed-scheme',
    plant: (site) => ({ start: site.start, end: site.hostStart, text: 'htps://' }),
  },
  {
    name: 'a missing slash',
    rule: 'malformed-scheme',
    plant: (site) => ({ start: site.hostStart - 1, end: site.hostStart, text: '' }),
  },
  {
    name: 'a zero-width space',
    rule: 'invisible-character',
    plant: (site) => site.hasPath && insert(site.pathStart, '/new\u200Bfiles'),
  },
  { name: 'a space', rule: 'unsafe-character', plant: whereQuoted(inPath('/my files')) },
  { name: 'a bar', rule: 'unsafe-character', plant: whereQuoted(inPath('/this|that')) },
  { name: 'a stray percent sign', rule: 'invalid-escape', plant: inPath('/100%') },
];
