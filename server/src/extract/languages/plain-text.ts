import type { Language } from '../language';

/** Also stands for every kind of file that has no language of its own. */
export const plainText: Language = {
  id: 'plaintext',
  name: 'Plain text, and any other file',
  extensions: ['txt', 'text'],
  comments: [],
  forms: 'URLs in running text, which get hovers and no syntax findings',
  scan: (text, collector) => collector.prose(text, 'text'),
};
