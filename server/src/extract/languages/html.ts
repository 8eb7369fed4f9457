import type { Language } from '../language';
import { scanHtml } from '../markup/html';
import { findTemplateTags, hasLiveTag, maskTemplateTags } from '../markup/template-tags';

export const html: Language = {
  id: 'html',
  name: 'HTML',
  extensions: ['html', 'htm', 'xhtml', 'shtml'],
  comments: [['<!--', '-->'], ['//'], ['/*', '*/']],
  forms: 'URL attributes, `srcset`, `ping`, meta refresh, `<base>`, `srcdoc`, scripts, styles, entities, template tags',
  scan(text, collector) {
    const tags = findTemplateTags(text.masked, false);
    if (!collector.scope.isInString && hasLiveTag(text.masked, tags)) collector.isTemplate = true;
    scanHtml(maskTemplateTags(text, tags, collector), collector);
  },
};
