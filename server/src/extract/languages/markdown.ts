import type { Language } from '../language';
import { scanMarkdown } from '../markdown/document';

export const markdown: Language = {
  id: 'markdown',
  name: 'Markdown',
  extensions: ['md', 'markdown', 'mdown', 'mkd', 'mkdn', 'mdwn', 'rmd', 'qmd'],
  editorIds: ['quarto', 'rmd'],
  comments: [['<!--', '-->']],
  forms:
    'Links, images, definitions, autolinks, bare URLs, HTML and front matter, with shortcodes and template tags as holes',
  scan: (text, collector) => scanMarkdown(text, 'markdown', collector),
};

export const mdx: Language = {
  id: 'mdx',
  name: 'MDX',
  extensions: ['mdx'],
  editorIds: ['markdown.mdx'],
  comments: [['{/*', '*/}']],
  forms: 'As Markdown, with JSX attributes, `import` and `export`, and `{ }` as holes',
  scan: (text, collector) => scanMarkdown(text, 'mdx', collector),
};
