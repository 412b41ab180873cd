// Files with markup are converted in a process of their own. A small PDF or DOCX can make its library allocate
// gigabytes outside the JavaScript heap, where no limit on a thread would stop it.
import { type ChildProcess, fork } from 'node:child_process';
import { type ErrorCode, TacitError } from '../../../src/core/errors.js';
import { packagePath } from '../../../src/core/paths.js';
import { MAX_CONVERSION_BYTES, MAX_CONVERSION_SECONDS, MEGABYTE } from '../limits.js';
import { type Draft, NoTextError, type Reading } from '../reader.js';

export type Markup =
  { format: 'html' | 'markdown'; source: string } | { format: 'pdf' | 'docx' | 'epub'; source: Buffer };

export type Request = Markup & { label: string };

export type Reply = { draft: Draft; warnings: string[] } | { code: ErrorCode; message: string } | { noText: string };

/** The heap is collected before it fills the share of memory that it may have. */
const HEAP_MEGABYTES = (0.8 * MAX_CONVERSION_BYTES) / MEGABYTE;

let converter: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startConverter(): ChildProcess {
  const child = fork(packagePath('dist', 'ingest', 'readers', 'markup', 'converter.js'), {
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // It waits for more files, but does not keep this process alive.
  child.unref();
  child.channel?.unref();
  return child;
}

function ask(request: Request): Promise<Reply> {
  if (!converter?.connected || converter.killed) converter = startConverter();
  const child = converter;
  return new Promise((resolve) => {
    const finish = (reply: Reply): void => {
      clearTimeout(timer);
      child.off('message', finish).off('exit', onExit).off('error', onError);
      resolve(reply);
    };
    const refuse = (need: string): void => {
      child.kill('SIGKILL');
      finish({ code: 'LIMIT', message: `${request.label} takes more than ${need} to read: split it` });
    };
    const onError = ({ message }: Pick<Error, 'message'>): void =>
      finish({ code: 'UNAVAILABLE', message: `${request.label} could not be converted: ${message}` });
    // The watchdog kills the converter, and a full heap aborts it. Windows has no signals, only a status.
    const onExit = (status: number | null, signal: string | null): void =>
      signal === 'SIGKILL' || signal === 'SIGABRT' || process.platform === 'win32'
        ? refuse(`${MAX_CONVERSION_BYTES / MEGABYTE} MB of memory`)
        : onError({ message: `its process ended with ${signal ?? `status ${status}`}` });
    const timer = setTimeout(refuse, 1000 * MAX_CONVERSION_SECONDS, `${MAX_CONVERSION_SECONDS} seconds`);
    child.on('message', finish).on('exit', onExit).on('error', onError).send(request);
  });
}

export async function convert(markup: Markup, { file: { label }, warn }: Reading): Promise<Draft> {
  const turn = queue.then(() => ask({ ...markup, label }));
  queue = turn;
  const reply = await turn;
  if ('noText' in reply) throw new NoTextError(label, reply.noText);
  if ('code' in reply) throw new TacitError(reply.code, reply.message);
  for (const warning of reply.warnings) warn(warning);
  return reply.draft;
}
