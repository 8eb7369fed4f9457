import { type Command, CommanderError } from 'commander';
import { printable } from '../text/printable';
import { messageOf } from '../text/user-error';

export const EXIT_FINDINGS = 1;
export const EXIT_FAILURE = 2;

/** Writes one line to standard error. */
export function warn(message: string): void {
  process.stderr.write(`urlscope: ${printable(message)}\n`);
}

/** Runs a program on the process's arguments. Whatever stops it gives one line and exit status 2. */
export async function runProgram(program: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough, which is no failure.
    if (error.code === 'EPIPE') process.exit();
    warn(`cannot write the output: ${error.message}`);
    process.exit(EXIT_FAILURE);
  });
  throwOnExit(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) warn(messageOf(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_FAILURE;
  }
}

function throwOnExit(command: Command): void {
  command.exitOverride();
  command.commands.forEach(throwOnExit);
}
