import distance from 'natural/lib/natural/distance/jaro-winkler_distance.js';
import { compareText } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { within } from './entries.js';
import { termsNamed } from './frames.js';
import type { Kb } from './kb.js';
import { normalizeName } from './names.js';
import { candidates, MAX_SUGGESTIONS } from './search.js';

const MIN_SIMILARITY = 0.8;
/** Of two names that are about as near, the commoner comes first. */
const FREQUENCY_WEIGHT = 0.01;

/** The words and activities that are spelt most like a name, for when it is not known. They share its first letter. */
export function suggest(kb: Kb, name: string, first?: number | null): Term[] {
  const count = within('first', first ?? 5, 0, MAX_SUGGESTIONS);
  const wanted = normalizeName(name).replace(/ (an?|the)(?= )/g, '');
  const near: { name: string; rank: number }[] = [];
  for (const candidate of wanted === '' ? [] : candidates(kb, wanted[0])) {
    const spelling = normalizeName(candidate.name.replace(/(@.*)?\.(act|term)$/, ''));
    const similarity = Math.abs(spelling.length - wanted.length) > wanted.length / 2 ? 0 : distance(wanted, spelling);
    if (similarity >= MIN_SIMILARITY)
      near.push({ name: candidate.name, rank: similarity + FREQUENCY_WEIGHT * Math.log(candidate.count) });
  }
  near.sort((a, b) => b.rank - a.rank || compareText(a.name, b.name));
  const terms = near.slice(0, 2 * count).flatMap((item) => termsNamed(kb, item.name).slice(0, 1));
  return [...new Map(terms.map((term) => [term.id, term])).values()].slice(0, count);
}
