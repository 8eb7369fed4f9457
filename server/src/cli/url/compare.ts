import { Command, Option } from 'commander';
import { compare, comparisonAsText } from '../../engine/explain/compare';
import { toJson } from '../output';
import { EXIT_FINDINGS } from '../run-program';

export const compareCommand = new Command('compare')
  .description('say whether two URLs are identical or equivalent, or which components differ (exit status 1)')
  .argument('<a>')
  .argument('<b>')
  .addOption(new Option('--format <format>', 'the kind of output').choices(['text', 'json']).default('text'))
  .action((a: string, b: string, { format }: { format: string }) => {
    const comparison = compare(a.trim(), b.trim());
    if (comparison.verdict === 'different') process.exitCode = EXIT_FINDINGS;
    process.stdout.write(format === 'json' ? `${toJson(comparison)}\n` : comparisonAsText(comparison));
  });
