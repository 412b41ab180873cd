import { compareText } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { activityName, readActivityPhrase } from '../lexicon/activity-phrase.js';
import { resolveActivity } from './activities/activity.js';
import { candidates, MAX_SUGGESTIONS } from './candidates.js';
import { within } from './entries.js';
import { termsNamed } from './frames.js';
import type { Kb } from './kb.js';
import { normalizeName } from './names.js';
import { likelierThan } from './suggest.js';

const ARTICLES = ['an', 'the'];
/** What may still be missing of an inflection: "dishe", "berri", "climbe", "bakin", "swimmi". */
const UNTYPED_ENDINGS = ['s', 'es', 'd', 'g', 'ng'];

/** How the names of activities begin that an unfinished phrase may become: "climbing a mo" gives "climb mo". */
function activityPrefixes({ lexicon }: Kb, prefix: string): string[] {
  const gap = prefix.lastIndexOf(' ');
  if (gap < 0) return [];
  const unfinished = prefix.slice(gap + 1);
  const rests = ARTICLES.some((article) => article.startsWith(unfinished)) ? [unfinished, ''] : [unfinished];
  const stems = readActivityPhrase(lexicon, prefix.slice(0, gap)).map(activityName);
  return rests.flatMap((rest) => stems.map((stem) => `${stem} ${rest}`));
}

/**
 * What the text names as it stands, then the commonest words and activities that begin with it in any inflection.
 * A common word comes before them if the text is more likely a slip for it.
 */
export function search(kb: Kb, text: string, first?: number | null): Term[] {
  const count = within('first', first ?? 10, 0, MAX_SUGGESTIONS);
  const prefix = normalizeName(text) + (text.endsWith(' ') ? ' ' : '');
  if (prefix.trim() === '') return [];
  const found = new Map<string, Term>();
  const offer = (names: readonly string[]): void => {
    for (const name of names) {
      if (found.size === count) return;
      const [term] = termsNamed(kb, name);
      if (term && !found.has(term.id)) found.set(term.id, term);
    }
  };
  // Any verb and noun make an activity with a borrowed frame, but "make t" is more likely to go on.
  const isGuess = resolveActivity(kb, text)?.support === 0;
  if (!prefix.includes(' ')) offer(likelierThan(kb, prefix));
  if (!isGuess) offer([text]);
  for (const start of new Set([prefix, ...activityPrefixes(kb, prefix)])) {
    const ranked = [...candidates(kb, start)].sort((a, b) => b.count - a.count || compareText(a.name, b.name));
    offer(ranked.map(({ name }) => name));
  }
  if (isGuess) offer([text]);
  if (found.size === 0) offer(UNTYPED_ENDINGS.map((ending) => prefix + ending));
  return [...found.values()];
}
