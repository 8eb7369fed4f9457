// The formats' own parsers read each form of value before and after `urlscope check --fix`.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFolder, urlscope } from '../support/cli';
import { DOCUMENTS } from '../support/document-forms';
import { faultyUrl, withFaultsEncoded } from '../support/harmless-fix';

const python = (imports, read) => [
  'python3',
  ...['-X', 'utf8', '-c', `import sys, ${imports}\nfor f in sys.argv[1:]: print((${read}).strip())`],
];
const READ_PROPERTIES = `class Read { public static void main(String[] files) throws Exception {
  for (String file : files) {
    var properties = new java.util.Properties();
    properties.load(new java.io.FileReader(file));
    System.out.println(properties.getProperty("url"));
  }
} }`;

// The pattern picks the forms whose value is the URL itself.
const READERS = {
  'a.toml': [/./, python('tomllib', 'tomllib.load(open(f, "rb"))["url"]')],
  'a.ini': [/metadata/, python('configparser', '(c := configparser.ConfigParser(), c.read(f))[0]["metadata"]["url"]')],
  'a.xml': [/url=|<loc>/, python('xml.etree.ElementTree as T', '(r := T.parse(f).getroot()).get("url") or r.text')],
  'a.yml': [/url:/, ['ruby', '-Eutf-8', '-ryaml', '-e', 'ARGV.each { |f| puts YAML.load_file(f)["url"] }']],
  'a.properties': [/./, ['java', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8', 'Read.java']],
};

test.each(Object.entries(READERS))('%s holds the fixed URLs', async (filename, [holdsUrl, [program, ...options]]) => {
  const samples = DOCUMENTS[filename]
    .filter(({ name }) => holdsUrl.test(name))
    .flatMap(({ write }) =>
      fc
        .sample(
          faultyUrl.filter((url) => write(url) !== undefined),
          25,
        )
        .map((url) => ({ url, text: write(url) })),
    );
  const files = Object.fromEntries(samples.map(({ text }, index) => [`${index}${filename}`, `${text}\n`]));
  const names = Object.keys(files);
  const cwd = makeFolder({ ...files, 'Read.java': READ_PROPERTIES });
  const read = () =>
    execFileSync(program, [...options, ...names], { cwd, encoding: 'utf8' })
      .trimEnd()
      .split('\n');

  expect(read()).toEqual(samples.map(({ url }) => url));
  expect(await urlscope(['check', '--fix', ...names], { cwd })).toMatchObject({ status: 0 });
  expect(read()).toEqual(samples.map(({ url }) => withFaultsEncoded(url)));
});
