import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { runProgram } from './run-program';

const program = new Command('urlscope').description(description).version(version);

void runProgram(program);
