import type { Language } from '../language';
import { scanYaml } from '../yaml/document';

export const yaml: Language = {
  id: 'yaml',
  name: 'YAML',
  extensions: ['yaml', 'yml', 'cff'],
  filenames: /\.ya?ml\.(?:dist|example|sample|tmpl|tpl|in)$/,
  editorIds: ['dockercompose', 'github-actions-workflow', 'azure-pipelines', 'ansible', 'helm', 'home-assistant'],
  comments: [['#']],
  forms: 'Plain, quoted and block scalars, flow collections, `run` and `script` as shell, and `{{ }}` as a hole',
  scan: scanYaml,
};
