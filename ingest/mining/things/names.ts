import { groupBy } from '../../../src/core/collections.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Assertions } from './family.js';

/** How often a word has the sense: one that misleads gives way to one that is clear. */
const PRIOR = { misleading: 0.1, clear: 0.3 };
/** The clearer word must be in common use for the sense. */
const MIN_SHARE = 0.15;

/** Out of context a "bill" is something to pay, so a bird is said to have a "beak". A rare adjective gives way to its
 * usual synonym, as "eatable" does to "edible". */
export function clarifyNames(assertions: Assertions, lexicon: Lexicon): void {
  const all = [...assertions.values()].flatMap((values) => [...values.values()]);
  for (const [value, uses] of groupBy(all, (assertion) => assertion.value)) {
    if (value >= lexicon.size) continue;
    const names = [...groupBy(uses, ({ valueName }) => valueName)].map(([name, named]) => ({
      name,
      named,
      prior: lexicon.prior(name, value),
    }));
    const [clearest] = names
      .filter(({ named }) => named.length >= MIN_SHARE * uses.length)
      .sort((a, b) => b.prior - a.prior);
    if (!clearest || clearest.prior < PRIOR.clear) continue;
    for (const { named, prior } of names) {
      const isRare = lexicon.pos(value) === 'a' && named.length < MIN_SHARE * uses.length;
      if (isRare || prior < PRIOR.misleading) for (const assertion of named) assertion.valueName = clearest.name;
    }
  }
}
