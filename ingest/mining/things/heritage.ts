/** Which facts of a class hold of its kinds. Birds have wings, and so have robins; but not every animal has a tail. */
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Assertion } from './family.js';
import type { ScoredList } from './list.js';

/** The share of its kinds that have what a definition or a generic statement gives a class, before any is heard from. */
const GENERAL_HERITABILITY = 0.92;
/** That first guess counts for as much as so many fully described kinds. */
const PRIOR_KINDS = 1.5;
const MIN_SHARE = 0.6;

/** The heritable assertions of classes, each with the share of the kinds that bear it out. */
export function* heritageOf(
  { kept, scores, kin, family }: ScoredList,
  lexicon: Lexicon,
): Generator<[Assertion, number]> {
  for (const { assertion } of kept) {
    const { thing, value, support } = assertion;
    if (lexicon.related(thing, 'hyponym').length === 0) continue;
    let agreeing = PRIOR_KINDS * (support?.general ? GENERAL_HERITABILITY : family.heritability);
    let all = PRIOR_KINDS;
    for (const kind of kin.kindsOf(thing)) {
      // The silence of a kind that is hardly described says next to nothing.
      const weight = kind.described ** 2;
      agreeing += weight * (scores.get(kind.thing)?.get(value) ?? 0);
      all += weight;
    }
    const share = Math.round((100 * agreeing) / all) / 100;
    if (share >= MIN_SHARE) yield [assertion, share];
  }
}
