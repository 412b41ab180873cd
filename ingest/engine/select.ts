/** Which of a holder's scored candidates become facts, and how typical each is. */
import { groupBy, maxBy } from '../../src/core/collections.js';
import { compareText, FLOOR } from '../../src/core/fact.js';
import { oppositesOf } from '../../src/lexicon/clusters.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { DOMAINS } from '../../src/lexicon/property-domains.js';
import type { Candidate } from './candidates.js';
import { SELECTION } from './settings.js';

export interface Scored extends Candidate {
  score: number;
  typicality: number;
  position?: number;
}

export const rankOf = ({ score, typicality }: Scored): number => score * typicality;

/** What is said often, first, and in general terms comes to mind first. */
export function typicalityOf({ witnesses, relation }: Candidate): number {
  const weight = witnesses.reduce((sum, { tally }) => sum + tally.weight / Math.sqrt(tally.documents), 0);
  const salience = relation in DOMAINS ? DOMAINS[relation as keyof typeof DOMAINS].salience : 1;
  return (Math.sqrt(salience) * weight) / (weight + SELECTION.halfTypical);
}

/** Whether one value denies another, or says it again: "dish soap" and "soap", "put cup on shelf" and "put cup in cupboard". */
function clashes(lexicon: Lexicon, one: Scored, other: Scored): boolean {
  const [a, b] = [one.value.term, other.value.term];
  if (one.dimension !== other.dimension) return false;
  if (a.name === b.name) return true;
  if (one.negated || other.negated) return false;
  if (one.list === 'property') return oppositesOf(lexicon, one.value.synset).has(other.value.synset);
  if (a.form?.kind === 'activity' && b.form?.kind === 'activity') {
    const [first, second] = [a.form, b.form].map(
      ({ verb, particle, arguments: [object] }) => `${verb.name} ${particle} ${headOf(object?.term.name ?? '')}`,
    );
    return first === second && one.list !== 'hasStep';
  }
  const isCompound = a.form?.kind === 'coined' || b.form?.kind === 'coined';
  return isCompound && (headOf(a.name) === b.name || headOf(b.name) === a.name);
}

/** One floor holds for every list. Of two values that clash, the better stays. */
export function select(lexicon: Lexicon, scored: readonly Scored[]): Scored[] {
  const passing = scored
    .filter(({ score }) => score >= FLOOR)
    .sort((a, b) => rankOf(b) - rankOf(a) || compareText(a.value.term.id, b.value.term.id));
  return [...groupBy(passing, ({ list }) => list).values()].flatMap((list) => {
    const kept: Scored[] = [];
    for (const candidate of list) {
      const longest = SELECTION.longestList * (candidate.list === 'hasStep' ? 2 : 1);
      if (kept.length < longest && !kept.some((other) => clashes(lexicon, candidate, other))) kept.push(candidate);
    }
    return kept;
  });
}

/** How many of a part its whole has, if general statements agree on it. */
export function cardinalityOf({ list, witnesses, negated }: Candidate): string | undefined {
  const counted =
    list === 'physicalPartOf' && !negated
      ? witnesses.filter(({ cue }) => cue.note !== '' && /^(titled|generic|definition)$/.test(cue.register))
      : [];
  const weightOf = (some: typeof counted): number => some.reduce((sum, { tally }) => sum + tally.weight, 0);
  const best = maxBy(
    groupBy(counted, ({ cue }) => cue.note),
    ([, some]) => weightOf(some),
  );
  return best && weightOf(best[1]) > 0.6 * weightOf(counted) ? best[0] : undefined;
}
