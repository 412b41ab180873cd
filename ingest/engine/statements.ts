/** The tallies of one group of synonyms, pooled into what is claimed of each word. */
import { ensure } from '../../src/core/collections.js';
import { RELATION_TABLE } from '../../src/core/relations.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import { readSubject } from '../mining/claims.js';
import { type Cue, readCue } from '../mining/cues.js';
import type { Tally } from '../mining/miner.js';

/** One way in which a claim is made: a rule in a register, with the documents that use it. */
export interface Witness {
  cue: Cue;
  tally: Tally;
}

/** A claim in words, before their senses are chosen. */
export interface Statement {
  /** Both as `writePhrase` gives them. */
  holder: string;
  value: string;
  list: Cue['list'];
  negated: boolean;
  dimension: string | null;
  witnesses: Witness[];
  weight: number;
}

export const documentsOf = (witnesses: readonly Witness[]): number =>
  witnesses.reduce((sum, { tally }) => sum + tally.documents, 0);

const isDimensioned = (list: Cue['list']): boolean =>
  list in RELATION_TABLE && RELATION_TABLE[list as keyof typeof RELATION_TABLE].dimensioned === true;

/** An entry under a heading is sure of its sense, and is kept apart from what may be said of another. */
export function statementsOf(tallies: readonly Tally[]): Statement[] {
  const statements = new Map<string, Statement>();
  for (const tally of tallies) {
    const cue = readCue(tally.detail);
    const { object: value, negated, subjectSenses } = tally;
    const [, holder] = readSubject(tally.subject);
    const dimension = isDimensioned(cue.list) ? cue.note : null;
    const entry = cue.register === 'titled' ? subjectSenses.at(-1)?.synset : '';
    const statement = ensure(
      statements,
      `${holder}\t${cue.list}\t${value}\t${negated}\t${dimension}\t${entry}`,
      () => ({
        holder,
        value,
        list: cue.list,
        negated,
        dimension,
        witnesses: [],
        weight: 0,
      }),
    );
    statement.witnesses.push({ cue, tally });
    statement.weight += tally.weight;
  }
  return [...statements.values()];
}

/** The weighted mean of what sentences took one end to mean. A row of another KB has no context. */
export function contextOf(witnesses: readonly Witness[], end: 'subjectSenses' | 'objectSenses'): WeightedSense[] {
  const read = witnesses.filter(({ cue }) => cue.register !== 'imported');
  if (read.length === 1) return [...read[0].tally[end]];
  const total = read.reduce((sum, { tally }) => sum + tally.weight, 0);
  const mass = new Map<number, number>();
  for (const { tally } of read)
    for (const { synset, probability } of tally[end])
      mass.set(synset, (mass.get(synset) ?? 0) + (probability * tally.weight) / total);
  return Array.from(mass, ([synset, probability]) => ({ synset, probability }));
}
