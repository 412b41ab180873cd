/**
 * Loaded before a build, this numbers each step that changes the disk, and sends the process KILL_SIGNAL at step
 * KILL_AT: halfway through it, if it writes a file. A build that ends by itself prints its number of steps.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

let steps = 0;

function watch(owner, name) {
  const original = owner[name];
  owner[name] = function (...args) {
    if (++steps === Number(process.env.KILL_AT)) {
      if (name === 'writeFileSync') original(args[0], args[1].slice(0, args[1].length >> 1));
      process.kill(process.pid, process.env.KILL_SIGNAL);
    }
    return original.apply(this, args);
  };
}

if (isMainThread) {
  const { Level } = await import('level');
  for (const name of ['writeFileSync', 'renameSync', 'rmSync', 'linkSync', 'mkdirSync']) watch(fs, name);
  for (const name of ['batch', 'compactRange', 'close']) watch(Level.prototype, name);
  syncBuiltinESMExports();
  process.on('exit', () => console.log(steps));
}
