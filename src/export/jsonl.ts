import type { Writer } from './writer.js';

export const jsonl: Writer = {
  extension: 'jsonl',
  mediaType: 'application/x-ndjson; charset=utf-8',
  start: () => ({ print: (fact) => `${JSON.stringify(fact)}\n` }),
};
