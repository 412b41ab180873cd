import { ask } from '../../src/query/asking/ask.js';
import { withKb } from '../kb.js';
import { oneLine, print } from '../output.js';

export function run(
  words: string[],
  options: { kb?: string; corrections?: string; first?: number; json?: boolean },
): Promise<void> {
  return withKb(options, async (kb) => {
    const answer = ask(kb, words.join(' '), options.first);
    if (options.json) return print(`${JSON.stringify(answer)}\n`);
    const { understood, answers, facts } = answer;
    const heading = answers.join(', ') || (understood ? 'No answer is known.' : 'The question was not understood.');
    await print([oneLine(heading), ...facts.map(({ sentence }) => `  ${oneLine(sentence)}`), ''].join('\n'));
  });
}
