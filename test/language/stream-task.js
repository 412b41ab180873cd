import { threadId } from 'node:worker_threads';
import { TacitError } from '../../dist/src/core/errors.js';

export function whereDone({ number }, { failAt }) {
  if (number === failAt) throw new TacitError('BAD_INPUT', `Item ${number} is bad`);
  return { number, thread: threadId };
}
