import { type Command, CommanderError } from 'commander';
import { TacitError } from '../src/core/errors.js';
import { oneLine } from './output.js';

const FAILURE = 1;
const WRONG_USAGE = 2;

function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  console.error(
    process.env.TACIT_DEBUG ? error : `tacit: ${oneLine(error instanceof Error ? error.message : `${error}`)}`,
  );
  return error instanceof TacitError && error.code === 'USAGE' ? WRONG_USAGE : FAILURE;
}

/** Runs a command line. A failure gives one message and an exit code; with TACIT_DEBUG set, a stack trace too. */
export async function runProgram(program: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : report(error)),
  );
  for (const command of [program, ...program.commands]) command.exitOverride();
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}
