import { expect, test } from '@jest/globals';
import { hashFile } from '../../dist/ingest/build/fingerprint.js';
import { inThreads, threadsFor } from '../../dist/ingest/build/threads.js';
import { verify } from '../../dist/ingest/build/verify.js';
import { TacitError } from '../../dist/src/core/errors.js';
import { packagePath } from '../../src/core/paths.js';
import { newKb } from './support.js';

test('a failure that the user can mend is still one when it comes from a thread', async () => {
  const error = await inThreads('./verify.js', verify, [newKb()]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TacitError);
  expect(error.code).toBe('BAD_KB');
});

test('threads that share more jobs than they are give the results in order', async () => {
  const files = ['package-lock.json', 'LICENSE', 'NOTICE', 'README.md', 'package.json'].map((name) =>
    packagePath(name),
  );
  expect(await inThreads('./fingerprint.js', hashFile, files, 2)).toEqual(await Promise.all(files.map(hashFile)));
});

test('a small input gets one thread, and a large one no more than the workers', () => {
  expect([0, 100_000, 500_000, 50_000_000].map((words) => threadsFor(words, 4))).toEqual([1, 1, 2, 4]);
});
