import { codeActions } from './code-actions';
import { diagnostics } from './diagnostics';
import { hover } from './hover';
import { inspect } from './inspect';
import { links } from './links/feature';
import { listUrls } from './list-urls';
import { notebooks } from './notebooks';
import type { Feature } from './server';
import { transform } from './transform';
import { watchConfigs } from './watch-configs';

// biome-ignore format: one line a feature
export const FEATURES: readonly Feature[] = [
  diagnostics,
  watchConfigs,
  links,
  hover,
  codeActions,
  transform,
  inspect,
  listUrls,
  notebooks,
];
