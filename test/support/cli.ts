import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/core/paths.js';

export const TACIT = packagePath('cli', 'tacit.js');

export function tacit(args: string[], input = '') {
  return spawnSync(process.execPath, [TACIT, ...args], { input, encoding: 'utf8', maxBuffer: 1 << 26 });
}

/** Starts `tacit serve` on a free port, and waits for the line that gives its address. `stop` gives how it ended. */
export async function serve(args: string[] = [], command = TACIT) {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0', ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  const stop = () => {
    server.kill();
    return exited;
  };
  const log: string[] = [];
  for await (const line of createInterface(server.stderr)) {
    log.push(line);
    const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!origin) continue;
    server.stderr.resume();
    return { origin, log, stop };
  }
  throw new Error(`The server did not start: ${log.join('\n')}`);
}
