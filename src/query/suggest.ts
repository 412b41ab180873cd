import { compareText } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { loadVectors } from '../learn/vectors.js';
import { type Candidate, candidates, MAX_SUGGESTIONS, spellingOf } from './candidates.js';
import { within } from './entries.js';
import { termsNamed } from './frames.js';
import type { Kb } from './kb.js';
import { normalizeName } from './names.js';
import { sieveFor, slipCost } from './spelling.js';

/** By Zipf's law a word's count is about this over its rank, on the scale of WordNet's counts. */
const COUNT_AT_FIRST_RANK = 40_000;
/** WordNet lists many words that nobody uses. */
const LISTED_SHARE = 0.2;
/** In nats. People look up things more often than "these" or "able". */
const NOUN_BONUS = 1;
/** What begins a word with this count is taken for unfinished, and not for a slip. */
const COMMON_COUNT = 10;
/** In nats, beside the cost of a slip. */
const UNFINISHED_COST = 1.5;
const MIN_MENDED_LENGTH = 4;
const MAX_MENDED = 3;

function countOf({ name, count }: Candidate): number {
  const rank = loadVectors().row(name);
  return name === spellingOf(name)
    ? rank < 0
      ? LISTED_SHARE * Math.min(count, 5)
      : COUNT_AT_FIRST_RANK / (rank + 100)
    : count;
}

/** Likeliest first. */
function mendings(kb: Kb, typed: string): { name: string; odds: number }[] {
  const near = [...candidates(kb, '', sieveFor(typed))].flatMap((candidate) => {
    const cost = slipCost(typed, spellingOf(candidate.name));
    if (cost === undefined) return [];
    const bonus = kb.lexicon.has(candidate.name, 'n') ? NOUN_BONUS : 0;
    return { name: candidate.name, odds: Math.log(countOf(candidate)) + bonus - cost };
  });
  return near.sort((a, b) => b.odds - a.odds || compareText(a.name, b.name));
}

/** The common words that a word may be a slip for, if it is no noun or verb itself and begins only rare ones. */
export function likelierThan(kb: Kb, typed: string): string[] {
  const isWord = (['n', 'v'] as const).some((pos) => kb.lexicon.baseForms(typed, pos).length > 0);
  if (typed.length < MIN_MENDED_LENGTH || isWord) return [];
  const begun = [...candidates(kb, typed)];
  if (begun.some((candidate) => spellingOf(candidate.name) === typed || countOf(candidate) >= COMMON_COUNT)) return [];
  const least = Math.log(Math.max(0, ...begun.map(countOf))) - UNFINISHED_COST;
  return mendings(kb, typed)
    .slice(0, MAX_MENDED)
    .filter(({ odds }) => odds > least)
    .map(({ name }) => name);
}

/** The words and activities that a name is most likely a misspelling of, for when it is not known. */
export function suggest(kb: Kb, name: string, first?: number | null): Term[] {
  const count = within('first', first ?? 5, 0, MAX_SUGGESTIONS);
  const typed = normalizeName(name).replace(/ (an?|the)(?= )/g, '');
  const near = typed === '' ? [] : mendings(kb, typed).slice(0, 2 * count);
  const terms = near.flatMap((item) => termsNamed(kb, item.name).slice(0, 1));
  const isFirst = (term: Term): boolean => terms.find(({ id, name }) => id === term.id || name === term.name) === term;
  return terms.filter(isFirst).slice(0, count);
}
