import { judge } from '../../src/query/asking/judge.js';
import { withKb } from '../kb.js';
import { oneLine, print } from '../output.js';

export function run(words: string[], options: { kb?: string; corrections?: string; json?: boolean }): Promise<void> {
  return withKb(options, async (kb) => {
    const judgement = judge(kb, words.join(' '));
    if (options.json) return print(`${JSON.stringify(judgement)}\n`);
    const { verdict, score, because } = judgement;
    await print([`${verdict} (${score})`, ...because.map(({ sentence }) => `  ${oneLine(sentence)}`), ''].join('\n'));
  });
}
