// Every form of literal, written here without the product's encoders. `◌` in a value stands for the variable `v`.

export const escaping = (special) => (value) => value.replace(special, '\\$&');
export const doubling = (special) => (value) => value.replace(special, '$&$&');
export const entities = (special) => (value) => value.replace(special, (each) => `&#${each.charCodeAt(0)};`);
export const without = (special) => (value) => (special.test(value) ? undefined : value);
export const asIs = (value) => value;
export const both = (first, second) => (value) => second(first(value));
const PERCENT = doubling(/%/g);

/** `write` gives nothing for a value that the form cannot hold. `hole` is how the form interpolates. */
export function form(open, close, encode, hole) {
  const write = (value) => {
    const body = encode(value);
    return body === undefined ? undefined : open + body.replace('◌', () => hole ?? 'V') + close;
  };
  return { name: JSON.stringify(`${open}…${close}`), write, interpolates: hole !== undefined };
}

const DOUBLE = form('"', '"', escaping(/["\\]/g));
const SINGLE = form("'", "'", escaping(/['\\]/g));

/** `line` makes a statement that prints a value on a line, and `program` a program of such, in which `v` is "V". */
export const PROGRAMS = {
  'a.js': {
    line: (value) => `url = ${value};\nconsole.log(url);`,
    program: (lines) => `const v = 'V';\nlet url;\n${lines}`,
    forms: [
      DOUBLE,
      SINGLE,
      form('`', '`', escaping(/[`\\$]/g), '${v}'),
      form('"', '"', (value) => value.replace(/[ "|]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`)),
      form('String.raw`', '`', without(/`/), '${[v].map((x) => `${x}`)}'),
    ],
  },
  'a.py': {
    line: (value) => `url = ${value}\nprint(url.decode() if isinstance(url, bytes) else url)`,
    program: (lines) => `v = 'V'\n${lines}`,
    forms: [
      DOUBLE,
      SINGLE,
      form('"""', '"""', asIs),
      form("r'", "'", without(/'/)),
      form('b"', '"', (value) => without(/[^ -~◌]/)(escaping(/"/g)(value))),
      form('f"', '"', escaping(/"/g), '{v!s:>1}'),
      form("rf'''", "'''", asIs, '{v}'),
      form('"', '" % v', both(escaping(/"/g), PERCENT), '%s'),
      form('"', '".format(name=v)', escaping(/"/g), '{name}'),
      form('("', '")', (value) => escaping(/"/g)(value).replace('/x', '"\n       "/x')),
    ],
  },
  'a.pl': {
    line: (value) => `$url = ${value}\nchomp $url; print "$url\\n";`.replace(/(?<!END)\nchomp/, ';$&'),
    program: (lines) => `my ($v, $url) = ('V');\n${lines}`,
    forms: [
      SINGLE,
      form('"', '"', escaping(/["$@]/g), '${v}'),
      form('q{', '}', asIs),
      form('q|', '|', escaping(/\|/g)),
      form('qq(', ')', escaping(/[$@]/g), '${v}'),
      form('<<"END";\n', '\nEND', asIs, '${v}'),
      form("<<'END';\n", '\nEND', asIs),
      form("sprintf('", "', $v)", both(escaping(/'/g), PERCENT), '%s'),
    ],
  },
  'a.sh': {
    line: (value) => `url=${value}\nprintf '%s\\n' "$url"`,
    program: (lines) => `v=V\n${lines}`,
    forms: [
      form("'", "'", without(/'/)),
      form('"', '"', escaping(/["`$]/g), '${v}'),
      form('"', '"', escaping(/["`$]/g), '$(echo "$v")'),
      form("$'", "'", escaping(/'/g)),
      form('', '', escaping(/[ "'`|<>&[\]]/g), '${v}'),
      form("$(printf '", '\' "$v")', (value) => without(/[ ']/)(PERCENT(value)), '%s'),
      form('$(cat <<END\n', '\nEND\n)', without(/[ `]/), '${v}'),
    ],
  },
  'a.rb': {
    line: (value) => `url = ${value}\nputs url`,
    program: (lines) => `v = 'V'\n${lines}`,
    forms: [
      SINGLE,
      form('"', '"', escaping(/"/g), '#{v + ""}'),
      form('%q(', ')', asIs),
      form('%Q|', '|', escaping(/\|/g), '#{v}'),
      form('%w(', ')', without(/ /)),
      form('<<~END\n  ', '\nEND', asIs, '#{v}'),
      form("<<-'END'\n", '\nEND', asIs),
      form("'", "' % v", both(escaping(/'/g), PERCENT), '%s'),
      form("format('", "', v)", both(escaping(/'/g), PERCENT), '%s'),
    ],
  },
  'a.php': {
    line: (value) => `$url = ${value};\necho $url, "\\n";`,
    program: (lines) => `<?php\n$v = 'V';\n${lines}`,
    forms: [
      SINGLE,
      form('"', '"', escaping(/["$]/g), '{$v}'),
      form('"', '"', escaping(/["$]/g), '$v'),
      form('<<<END\n  ', '\n  END', asIs, '{$v}'),
      form("<<<'END'\n", '\nEND', asIs),
      form("sprintf('", "', $v)", both(escaping(/'/g), PERCENT), '%1$s'),
    ],
  },
  'a.c': {
    line: (value) => (value.startsWith('printf') ? `${value}; puts("");` : `url = ${value}; puts(url);`),
    program: (lines) => `#include <stdio.h>\nint main(void) {\nconst char *v = "V", *url;\n${lines}\nreturn 0;\n}`,
    forms: [
      DOUBLE,
      form('u8"', '"', escaping(/"/g)),
      form('"', '"', (value) => escaping(/"/g)(value).replace('/x', '" /* joined */\n"/x')),
      form('R"x(', ')x"', asIs),
      form('printf("', '", v)', (value) => without(/ /)(PERCENT(escaping(/"/g)(value))), '%s'),
    ],
  },
  'A.java': {
    line: (value) => `url = ${value};\nSystem.out.println(url.strip());`,
    program: (lines) => `class A { public static void main(String[] all) {\nString v = "V", url;\n${lines}\n} }`,
    forms: [DOUBLE, form('"""\n  ', '\n  """', asIs), form('"', '".formatted(v)', both(escaping(/"/g), PERCENT), '%s')],
  },
  'a.go': {
    forms: [
      DOUBLE,
      form('`', '`', without(/`/)),
      form('fmt.Sprintf("', '", v)', both(escaping(/"/g), PERCENT), '%[1]v'),
    ],
  },
  'a.rs': { forms: [DOUBLE, form('r#"', '"#', asIs), form('format!("', '")', escaping(/"/g), '{v:?}')] },
  'a.kt': {
    forms: [
      form('"', '"', escaping(/"/g), '${v + ""}'),
      form('"""', '"""', asIs, '$v'),
      form('$$"', '"', escaping(/"/g), '$$v'),
    ],
  },
  'a.cs': {
    forms: [
      DOUBLE,
      form('@"', '"', doubling(/"/g)),
      form('$"', '"', escaping(/"/g), '{v,1:x}'),
      form('$@"', '"', doubling(/"/g), '{v}'),
      form('"""', '"""', asIs),
      form('$$"""', '"""', asIs, '{{v}}'),
    ],
  },
  'a.swift': {
    forms: [
      form('"', '"', escaping(/"/g), '\\(f(v, ""))'),
      form('#"', '"#', asIs, '\\#(v)'),
      form('"""\n  ', '\n  """', asIs, '\\(v)'),
    ],
  },
  'a.json': { line: (value) => `{ "url": ${value} }`, forms: [form('"', '"', escaping(/["/]/g))] },
  'a.jsx': {
    line: (value) => `const a = <a href=${value}>it's</a>;`,
    forms: [form('"', '"', entities(/[&"]/g)), form('{`', '`}', escaping(/`/g), '${v}')],
  },
  'a.html': {
    line: (value) => `<a href=${value}>x</a>`,
    forms: [
      form('"', '"', (value) => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;'), '{{ v | default("a b") }}'),
      form("'", "'", entities(/[&']/g), '<%= v %>'),
      form('', '', (value) => value.replace(/[& "'<>`]/g, (each) => `&#x${each.charCodeAt(0).toString(16)};`)),
    ],
  },
};

/** Puts the variable in the path. */
export const withHole = (url) => url.replace('/y.html', '/◌/y.html');

export function programOf(filename, values) {
  const { line = (value) => `url = ${value};`, program = asIs } = PROGRAMS[filename];
  return `${program(values.map(line).join('\n'))}\n`;
}
