import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { fetchCommand } from './fetch';
import { runProgram } from './run-program';
import { URL_COMMANDS } from './url/commands';

const program = new Command('urlscope').description(description).version(version);

for (const command of URL_COMMANDS) program.addCommand(command);
program.addCommand(fetchCommand());

void runProgram(program);
