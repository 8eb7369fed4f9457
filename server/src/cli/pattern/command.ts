import { Command } from 'commander';
import { makeCommand } from './make';
import { matchCommand } from './match';

export const patternCommand = new Command('pattern')
  .description("learn a site's routes from its URLs, and match against them")
  .addCommand(makeCommand('make'))
  .addCommand(matchCommand('match'));
