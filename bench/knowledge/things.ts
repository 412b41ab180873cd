/** Places, uses and senses, against what people said. */
import type { KnowledgeBase } from '../../src/library.js';
import { dataPath, readJsonLines, readTable } from '../../train/data.js';
import { accepts, type Outcome } from './outcomes.js';

export const firstThree = (entries: readonly { name: string }[] = []): string[] =>
  entries.slice(0, 3).map(({ name }) => name);

export function judged(measure: string, key: string, answers: readonly string[], accepted: readonly string[]): Outcome {
  return {
    measure,
    key,
    hit: answers.length === 0 ? null : Number(accepts(answers, accepted)),
    detail: `${answers.join(', ')} <> ${accepted.join('|')}`,
  };
}

export async function measureThings(kb: KnowledgeBase): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  // A compound that the KB lacks is asked by its last word.
  const conceptOf = async (name: string) => (await kb.concept(name)) ?? kb.concept(name.split(' ').at(-1) ?? '');
  for (const { source, concept, accepted } of readTable<'source' | 'concept' | 'accepted'>(
    dataPath('gold', 'places.tsv'),
  )) {
    const answers = firstThree((await conceptOf(concept))?.locations).map((name) =>
      accepted.split('|').includes(name) ? name : (name.split(' ').at(-1) ?? ''),
    );
    outcomes.push(
      judged(`Places, ${/mcrae|cslb/.test(source) ? 'McRae and CSLB' : source}`, concept, answers, accepted.split('|')),
    );
  }
  for (const { concept, accepted } of readTable<'concept' | 'accepted'>(dataPath('gold', 'uses.tsv')))
    outcomes.push(judged('Uses', concept, firstThree((await conceptOf(concept))?.uses), accepted.split('|')));
  for (const { name, gloss, uses } of readJsonLines<{ name: string; gloss?: string[]; uses?: string[] }>(
    dataPath('cases', 'everyday', 'senses.jsonl'),
  )) {
    const concept = await kb.concept(name);
    if (gloss)
      outcomes.push(
        judged('Household senses', name, concept?.gloss ? [concept.gloss.replace(/\W+/g, ' ')] : [], gloss),
      );
    else outcomes.push(judged("Modern things' uses", name, firstThree(concept?.uses), uses ?? []));
  }
  return outcomes;
}
