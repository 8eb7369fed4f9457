// Chooses the URLs to plant faults in. It is a plain search of the text and shares nothing with the extractors, so
// what they overlook counts as missed.

const QUOTED = `["']`;
const C_COMMENT = /^\s*(?:\/\/|\/?\*)|(?:^|\s)\/\/\s|\/\*(?!.*\*\/)/;
const HASH_COMMENT = /^\s*#|\s#\s/;
const C_BLOCK = /^[ \t]*\/\*[\s\S]*?\*\//gm;
const FENCE_OR_CODE =
  /^[ \t>]*(```+|~~~+)[\s\S]*?\n[ \t>]*\1|`[^`\n]+`|^(?: {4}|\t)(?! *(?:[-*+]|\d+\.) ).*|<!--[\s\S]*?-->/gm;
const SHOWN_MARKUP = /<!--[\s\S]*?-->|<(pre|code|textarea|programlisting)\b[\s\S]*?<\/\1>|\{#[\s\S]*?#\}/g;

const like = (name, files, more) => ({ name, files, opener: QUOTED, ...more });
const likeC = (name, files, more) => like(name, files, { comment: C_COMMENT, prose: C_BLOCK, ...more });
const scripted = (name, files, more) => like(name, files, { comment: HASH_COMMENT, ...more });
const page = (name, files) => like(name, files, { opener: `\\b(?:href|src|action)=["']`, prose: SHOWN_MARKUP });
const style = (name, files) => likeC(name, files, { opener: `url\\(["']?|@import ["']` });
const markdown = (name, files) =>
  like(name, files, { opener: `\\]\\(|^\\[[^^\\]]+\\]: +|(?:href|src)="`, prose: FENCE_OR_CODE, encodesItself: true });

/**
 * A URL is chosen if `opener` stands right before it. Comments and examples get no syntax findings by design, so it is
 * left out if `comment` matches its line up to there, or if it lies in a match of `prose`.
 */
const LANGUAGES = [
  page('HTML', /\.html?$/),
  page(
    'Templates (ERB, EJS, Handlebars, Liquid, Jinja)',
    /(?:\.html\.(?:ejs|j2)|\.(?:erb|hbs|liquid|jinja2?|twig|njk))$/,
  ),
  page('Vue', /\.vue$/),
  page('Svelte', /\.svelte$/),
  likeC('JavaScript', /\.[cm]?jsx?$/, { opener: '["\']|[=(,] ?`' }),
  likeC('TypeScript', /\.tsx?$/, { opener: '["\']|[=(,] ?`' }),
  like('JSON', /\.json$/, { opener: '(?<!\\\\)"|href=\\\\"' }),
  scripted('Python', /\.py$/, { prose: /("""|''')[\s\S]*?\1/g }),
  likeC('Go', /\.go$/, { opener: '["`]' }),
  likeC('Rust', /\.rs$/, { opener: '"' }),
  likeC('Java', /\.java$/, { opener: '"' }),
  likeC('Kotlin', /\.kts?$/, { opener: '"' }),
  likeC('C#', /\.cs$/, { opener: '"' }),
  likeC('Swift', /\.swift$/, { opener: '"' }),
  likeC('C and C++', /\.(?:[ch]|cc|[ch]pp)$/, { opener: '"' }),
  likeC('PHP', /\.php$/, { comment: new RegExp(`${C_COMMENT.source}|${HASH_COMMENT.source}`) }),
  scripted('Ruby', /\.(?:rb|gemspec)$/),
  scripted('Perl', /\.(?:p[lm]|t)$/, { prose: /^=[a-z][\s\S]*?(?:^=cut|(?![\s\S]))/gm }),
  scripted('Shell', /\.(?:ba)?sh$/, { opener: `["']|=|\\b(?:curl|wget) (?:-\\S+ )*` }),
  scripted('Dockerfile', /(?:^|\/)(?:Docker|Container)file[^/]*$/, {
    opener: `["']|=|\\b(?:ADD|curl|wget) (?:-\\S+ )*`,
  }),
  scripted('YAML', /\.ya?ml$/, {
    opener: `^ *(?:- +)?(?:[\\w.-]+: +|- +)["']?`,
    prose: /^( *).*: +[|>][-+]?\n(?:\1 .*\n|\n)*/gm,
  }),
  scripted('TOML', /\.toml$/),
  scripted('INI', /\.(?:ini|cfg)$/, { opener: '^[\\w .-]+= *"?' }),
  scripted('.env', /(?:^|\/)\.env(?:\.\w+)?$|\.env$/, { opener: `^\\w+=["']?` }),
  scripted('.properties', /\.properties$/, { opener: '^[\\w.-]+ *= *' }),
  like('XML', /\.(?:xml|svg|xsl|xsd|pom)$/, { opener: `=["']|<[\\w:.-]+>`, prose: SHOWN_MARKUP }),
  style('CSS', /\.css$/),
  style('SCSS and Less', /\.(?:scss|less)$/),
  markdown('Markdown', /\.(?:md|markdown)$/),
  markdown('MDX', /\.mdx$/),
];

export const languageOfFile = (file) => LANGUAGES.find(({ files }) => files.test(file));

// The scheme, a host with a dot and a port, then the rest up to a quote or a space.
const URL_PARTS = /(https?:\/\/)((?:[a-z\d-]+\.)+[a-z]{2,}\b)(:\d+)?(?=[/"'`)<\s]|\\")([^\s"'`<>]*)/g;
const LONGEST_LINE_START = 400;

/** Each chosen URL, with the offsets of its parts. One that words follow inside its quotes is a sentence. */
export function findSites(text, { opener, comment, prose }) {
  if (!text.includes('://')) return [];
  const endsWithOpener = new RegExp(`(?:${opener})$`);
  const outsideProse = prose ? text.replace(prose, (match) => match.replace(/./g, ' ')) : text;
  return Array.from(outsideProse.matchAll(URL_PARTS)).flatMap(
    ({ index: start, 0: url, 1: scheme, 2: host, 3: port, 4: rest }) => {
      const before = text.slice(Math.max(0, start - LONGEST_LINE_START), start).replace(/^[\s\S]*\n/, '');
      const isQuoted = /["'`]$/.test(before);
      const isSentence = isQuoted && /\s/.test(text[start + url.length] ?? '');
      if (!endsWithOpener.test(before) || comment?.test(before) || isSentence) return [];
      const hostStart = start + scheme.length;
      const hostEnd = hostStart + host.length;
      return [
        { start, hostStart, hostEnd, pathStart: hostEnd + (port?.length ?? 0), hasPath: rest[0] === '/', isQuoted },
      ];
    },
  );
}
