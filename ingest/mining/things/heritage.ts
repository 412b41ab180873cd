/** Which facts of a class hold of its kinds. Birds have wings, and so have robins; but not every animal has a tail. */
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Assertion } from './family.js';
import type { ScoredList } from './list.js';

/** The share of its kinds that have what a definition or a generic statement gives a class, before any is heard from. */
const GENERAL_HERITABILITY = 0.92;
/** That first guess counts for as much as so many fully described kinds. */
const PRIOR_KINDS = 1.5;
const MIN_SHARE = 0.6;
/** A branch of a class with so many described kinds is heard apart, and can keep a fact from being passed down. */
const BRANCH = { kinds: 40, share: 0.3 };

/** The heritable assertions of classes, each with the share of the kinds that bear it out. */
export function* heritageOf(
  { kept, scores, kin, family }: ScoredList,
  lexicon: Lexicon,
): Generator<[Assertion, number]> {
  for (const { assertion } of kept) {
    const { thing, value, support } = assertion;
    const branches = lexicon.related(thing, 'hyponym');
    if (branches.length === 0) continue;
    const shareIn = (kind: number): number => {
      let agreeing = PRIOR_KINDS * (support?.general ? GENERAL_HERITABILITY : family.heritability);
      let all = PRIOR_KINDS;
      for (const member of kin.kindsOf(kind)) {
        // The silence of a kind that is hardly described says next to nothing.
        const weight = member.described ** 2;
        agreeing += weight * (scores.get(member.thing)?.get(value) ?? 0);
        all += weight;
      }
      return Math.round((100 * agreeing) / all) / 100;
    };
    // The best-described animals all have teeth, but the invertebrates do not.
    const dissents = (branch: number): boolean =>
      kin.kindsOf(branch).length >= BRANCH.kinds && shareIn(branch) < BRANCH.share;
    const share = shareIn(thing);
    if (share >= MIN_SHARE && !branches.some(dissents)) yield [assertion, share];
  }
}
