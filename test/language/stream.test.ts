import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mapInOrder, UNTHREADED_LENGTH } from '../../dist/src/language/stream/pool.js';
import { packagePath } from '../../src/core/paths.js';
import { cutText, MAX_SENTENCE_LENGTH, PART_LENGTH } from '../../src/language/stream/parts.js';
import { whereDone } from './stream-task.js';

const task = { module: pathToFileURL(packagePath('test/language/stream-task.js')).href, run: whereDone };
const text = 'x'.repeat(UNTHREADED_LENGTH / 10);
const numbers = (count) => Array.from({ length: count }, (_, at) => at);
const items = (count) => numbers(count).map((number) => ({ text, number }));

async function collect(stream, into = []) {
  for await (const item of stream) into.push(item);
  return into;
}

test('results come in order, and only large input starts threads', async () => {
  const results = await collect(mapInOrder(items(60), task, {}, { workers: 2 }));
  expect(results.map(({ number }) => number)).toEqual(numbers(60));
  expect(results.findIndex(({ thread }) => thread !== results[0].thread)).toBe(10);
  expect(new Set(results.map(({ thread }) => thread)).size).toBe(2);
  const alone = await collect(mapInOrder(items(60), task, {}, { workers: 1 }));
  expect(new Set(alone.map(({ thread }) => thread)).size).toBe(1);
});

test('an endless input is read only a little ahead, and is closed with the stream', async () => {
  let [read, closed] = [0, false];
  function* endless() {
    try {
      for (;;) yield { text, number: read++ };
    } finally {
      closed = true;
    }
  }
  for await (const { number } of mapInOrder(endless(), task, {}, { workers: 2 })) if (number === 30) break;
  expect(read).toBeLessThan(42);
  expect(closed).toBe(true);
});

test('an error of the task or of the input comes after all earlier results', async () => {
  const results = [];
  await expect(collect(mapInOrder(items(40), task, { failAt: 25 }, { workers: 2 }), results)).rejects.toMatchObject({
    code: 'BAD_INPUT',
    message: 'Item 25 is bad',
  });
  expect(results).toHaveLength(25);
  function* broken() {
    yield* items(25);
    throw new Error('The disk is gone');
  }
  await expect(collect(mapInOrder(broken(), task, {}, { workers: 2 }), results)).rejects.toThrow('The disk is gone');
  expect(results).toHaveLength(50);
});

test.each(['text', 'lines'])('the parts of %s are all of it, wherever its chunks end', async (input) => {
  const pieces = fc.array(fc.tuple(fc.constantFrom('Word word. ', '😀', 'word\r\n', 'word\n\n'), fc.nat(30_000)), {
    maxLength: 8,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(pieces, fc.integer({ min: 5_000, max: 300_000 }), async (repeats, size) => {
      const whole = repeats.map(([piece, count]) => `${piece.repeat(count)}\n`).join('');
      const chunks = numbers(Math.ceil(whole.length / size)).map((at) => whole.slice(at * size, (at + 1) * size));
      const parts = await collect(cutText(chunks, input, 'file'));
      expect(parts.map((part) => part.text).join('') === whole).toBe(true);
      const places = ({ offset, line }) => [offset, line];
      expect(parts.map(places)).toEqual((await collect(cutText([whole], input, 'file'))).map(places));
      for (const part of parts) expect(part.line).toBe(whole.slice(0, part.offset).split('\n').length);
    }),
    { seed: 8, numRuns: 8 },
  );
});

test('running text with no break is still cut, and an endless line is refused', async () => {
  const line = '😀'.repeat(PART_LENGTH + MAX_SENTENCE_LENGTH);
  const parts = await collect(cutText([line], 'text', 'file'));
  expect(parts.length).toBeGreaterThan(10);
  expect(parts.every(({ offset }) => offset % 2 === 0)).toBe(true);
  await expect(collect(cutText([line], 'lines', 'file'))).rejects.toThrow(
    'file has a line of more than 1000000 characters',
  );
});
