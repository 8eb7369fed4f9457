import { scanStyleSheet } from '../css/style-sheet';
import type { Language } from '../language';

export const css: Language = {
  id: 'css',
  name: 'CSS',
  extensions: ['css', 'pcss', 'postcss'],
  editorIds: ['postcss', 'tailwindcss'],
  comments: [['/*', '*/']],
  forms: '`url()` with and without quotes, `@import`, `image-set()`, `@namespace`, strings, backslash escapes',
  scan: (text, collector) => scanStyleSheet(text, 'css', collector),
};

export const scss: Language = {
  id: 'scss',
  name: 'SCSS, Sass',
  extensions: ['scss', 'sass'],
  editorIds: ['sass'],
  comments: [['//'], ['/*', '*/']],
  forms: 'As CSS, with `@use`, `@forward`, variables, and `#{ }` as holes',
  scan: (text, collector) => scanStyleSheet(text, 'scss', collector),
};

export const less: Language = {
  id: 'less',
  name: 'Less',
  extensions: ['less'],
  comments: [['//'], ['/*', '*/']],
  forms: 'As CSS, with variables, and `@{ }` as holes',
  scan: (text, collector) => scanStyleSheet(text, 'less', collector),
};
