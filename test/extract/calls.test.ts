// Runs every name of every row of the tables of calls.
import { describe, expect, test } from 'vitest';
import { analyze } from '../../server/src/engine/analyze';
import { namesOf } from '../../server/src/extract/calls/call-table';
import * as compiled from '../../server/src/extract/calls/compiled';
import { JAVASCRIPT_CALLS } from '../../server/src/extract/calls/javascript';
import { PYTHON_CALLS } from '../../server/src/extract/calls/python';
import { PERL_CALLS, PHP_CALLS, RUBY_CALLS } from '../../server/src/extract/calls/scripting';

const URL = 'https://example.org/a';

/** How each language writes a member, a keyword argument and an import. */
const LANGUAGES = [
  [
    'a.jsx',
    JAVASCRIPT_CALLS,
    {
      keyword: (name, value) => `{ ${name}: ${value} }`,
      imports: (module, local) => `import ${local} from '${module}';\n`,
    },
  ],
  [
    'a.py',
    PYTHON_CALLS,
    {
      keyword: (name, value) => `${name}=${value}`,
      imports: (module, local) => `import ${module}${local === module ? '' : ` as ${local}`}\n`,
    },
  ],
  ['a.go', compiled.GO_CALLS],
  ['a.rs', compiled.RUST_CALLS, { dot: '::' }],
  ['A.java', compiled.JVM_CALLS],
  ['a.kt', compiled.JVM_CALLS],
  ['a.cs', compiled.CSHARP_CALLS],
  ['a.swift', compiled.SWIFT_CALLS],
  ['a.c', compiled.C_CALLS],
  ['a.php', PHP_CALLS, { dot: '->', start: '<?php ' }],
  ['a.rb', RUBY_CALLS],
  ['a.pl', PERL_CALLS, { dot: '->' }],
];

/** The string that shows each kind of row at work, and what must become of it. */
const PROOFS = {
  location: [URL, { role: 'link', use: 'unknown', isUsedInPlace: false }],
  identifier: [URL, { role: 'identifier' }],
  pattern: [URL, undefined],
  piece: [URL, { role: 'string', hasOpenEnd: true }],
  text: [URL, { role: 'mention' }],
  prose: [URL, { role: 'mention' }],
  printf: [`${URL}%%20`, { text: { value: `${URL}%20` } }],
  braces: [`${URL}?b={{`, { text: { value: `${URL}?b={` } }],
  joined: [URL, { hasOpenEnd: true }],
  passed: [URL, { name: 'result' }],
  module: ['./a', undefined],
};

function proofOf({ takes, method, viaRouter, isKept }, name) {
  if (PROOFS[takes]) return PROOFS[takes];
  const methods = { name: name.split('.').at(-1).toUpperCase(), before: 'PUT', option: 'GET' };
  const facts = { role: 'link', use: takes, isUsedInPlace: takes !== 'parsed' && !isKept };
  return [
    '/a',
    { ...facts, ...(method && { method: methods[method] ?? method }), ...(takes !== 'request' && { viaRouter }) },
  ];
}

/** Each way in which the row says that the string can be given. */
function usesOf({ at = 0, keywords, after, arity, method, takes }, callee, string, { dot, keyword }) {
  if (at === 'receiver') return [`result = ${string}${callee.replace(/^any/, '')}(${takes === 'passed' ? '' : 'v'})`];
  if (at === 'assigned') return [`${callee} = ${string}`];
  if (at === 'options') return keywords.split(' ').map((name) => `result = ${callee}(v, { ${name}: ${string} })`);
  if (at === 'attribute') {
    return [string, `{${string}}`].map((value) => `const Tag = ${callee}; result = <Tag ${keywords}=${value} />`);
  }
  const earlier = Array.from({ length: at === 'any' ? 0 : at }, () => 'v');
  if (after) earlier[at - 1] = after.replace(/\.$/, `${dot}ROOT`);
  if (method === 'before') earlier[at - 1] = '"PUT"';
  const count = typeof arity === 'number' ? arity - earlier.length - 1 : Number(arity === 'more' || takes === 'joined');
  const later = Array.from({ length: count }, () => 'v');
  const given = [string, ...(keywords?.split(' ') ?? []).map((name) => keyword(name, string))];
  return given.map((argument) => `result = ${callee}(${[...earlier, argument, ...later].join(', ')})`);
}

describe.each(LANGUAGES)('%s', (filename, table, style) => {
  const { dot = '.', start = '', keyword = (name, value) => `${name}: ${value}`, imports } = style ?? {};
  test.each(table.rows.map((row) => [row.takes, row.names, row]))('%s: %s', (_takes, _names, row) => {
    for (const module of (row.from ?? 'global').split(' ')) {
      // Only a request or a navigation is worth a parse, and so is known under any name.
      const local = ['request', 'page', 'form', 'resource'].includes(row.takes) ? 'm' : module;
      for (const name of namesOf(row)) {
        const path = module === 'global' ? name.replace(/^\./, 'any.') : `${local}.${name}`.replace('.default', '');
        const callee = path.replace('$*', '$').replaceAll('*', 'x').replaceAll('.', dot);
        const [value, expected] = proofOf(row, name);
        for (const use of usesOf(row, callee, JSON.stringify(value), { dot, keyword })) {
          const code = `${start}${module === 'global' ? '' : imports(module, local)}${use};\n`;
          expect(analyze(code, { filename }).occurrences, code).toMatchObject(expected ? [expected] : []);
        }
      }
    }
  });
});
