/** How likely one spelling is to be a slip for another, as in a noisy channel (Kernighan et al. 1990). */
import distances from 'natural/lib/natural/distance/levenshtein_distance.js';
import Metaphone from 'natural/lib/natural/phonetics/metaphone.js';

/** In nats. A stray or wrong letter is one of 26, so it is less likely than one that is left out or out of turn. */
const COSTS = { insertion_cost: 4, transposition_cost: 4, deletion_cost: 7, substitution_cost: 7, restricted: true };
/** What is left of the cost where the two differ only in doubled letters, and where they sound alike. */
const SHARES = { doubling: 0.3, sound: 0.55 };
const LETTERS_PER_SLIP = 4;
const MAX_SLIPS = 3;

const metaphone = new Metaphone();
const undoubled = (text: string): string => text.replace(/(.)\1/g, '$1');
const slipsIn = (typed: string): number => Math.min(MAX_SLIPS, 1 + Math.floor(typed.length / LETTERS_PER_SLIP));

/** A quick test by the letters alone, in any order, that no spelling within reach fails. */
export function sieveFor(typed: string): (spelling: string) => boolean {
  const slips = slipsIn(typed);
  return (spelling) => {
    if (Math.abs(spelling.length - typed.length) > slips) return false;
    let rest = spelling;
    for (const letter of typed) rest = rest.replace(letter, '');
    return rest.length + Math.max(0, typed.length - spelling.length) <= slips;
  };
}

/** The cost of typing one thing for another, or undefined if they are too far apart. */
export function slipCost(typed: string, meant: string): number | undefined {
  const isDoubling = undoubled(typed) === undoubled(meant);
  const share = isDoubling ? SHARES.doubling : metaphone.compare(typed, meant) ? SHARES.sound : 1;
  const cost = share * distances.DamerauLevenshteinDistance(typed, meant, COSTS);
  return cost <= COSTS.substitution_cost * Math.max(1, slipsIn(typed) - 0.5) ? cost : undefined;
}
