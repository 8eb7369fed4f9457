import { version } from '../../../../package.json';
import { runProgram } from '../run-program';
import { matchCommand } from './match';

void runProgram(matchCommand('pattern-match').version(version));
