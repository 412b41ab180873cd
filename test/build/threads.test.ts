import { expect, test } from '@jest/globals';
import { inThreads } from '../../dist/ingest/build/threads.js';
import { verify } from '../../dist/ingest/build/verify.js';
import { TacitError } from '../../dist/src/core/errors.js';
import { newKb } from './support.js';

test('a failure that the user can mend is still one when it comes from a thread', async () => {
  const error = await inThreads('./verify.js', verify, [newKb()]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TacitError);
  expect(error.code).toBe('BAD_KB');
});
