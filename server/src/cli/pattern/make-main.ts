import { version } from '../../../../package.json';
import { runProgram } from '../run-program';
import { makeCommand } from './make';

void runProgram(makeCommand('pattern-make').version(version));
