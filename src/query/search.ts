import { compareText } from '../core/fact.js';
import { isCoinedId, type Term } from '../core/term.js';
import { activityName, readActivityPhrase } from '../lexicon/activity-phrase.js';
import { PARTS_OF_SPEECH } from '../lexicon/format.js';
import { listAt } from '../lexicon/tables.js';
import { activityById, resolveActivity } from './activities/activity.js';
import { within } from './entries.js';
import { termsNamed } from './frames.js';
import { type Kb, perGeneration } from './kb.js';
import { normalizeName } from './names.js';
import { firstWhere } from './sorted.js';

export const MAX_SUGGESTIONS = 100;
const ARTICLES = ['an', 'the'];
/** What may still be missing of an inflection: "dishe", "berri", "climbe", "bakin", "swimmi". */
const UNTYPED_ENDINGS = ['s', 'es', 'd', 'g', 'ng'];

interface Candidate {
  /** A lemma, or the id of a coined term or an activity. */
  name: string;
  /** Tag counts for a word, documents for an activity: the two happen to be of like size. */
  count: number;
}

/** The indices of the sorted strings that start with a prefix. */
function* startingWith(prefix: string, length: number, at: (index: number) => string): Generator<number> {
  const start = firstWhere(length, (index) => at(index) >= prefix);
  const end = firstWhere(length, (index) => at(index) >= `${prefix}\uffff`);
  for (let index = start; index < end; index++) yield index;
}

/** Filled as activities are met. */
const supportsOf = perGeneration(({ store }) => new Int32Array(store.tableKeys('activities').length).fill(-1));

const coinagesOf = perGeneration(({ store }) => store.subjects().filter(isCoinedId));
/** A coined term ranks with the words that WordNet's texts have a few times. */
const COINED_COUNT = 5;

/** The words, coined terms and activities that start with a prefix. */
export function* candidates(kb: Kb, prefix: string): Generator<Candidate> {
  const { words, tables } = kb.lexicon;
  for (const word of startingWith(prefix, words.length, (index) => words.at(index))) {
    const entries = PARTS_OF_SPEECH.map((_, pos) => PARTS_OF_SPEECH.length * word + pos);
    const counts = entries.flatMap((entry) => listAt(tables.senseCount, tables.senseStarts, entry));
    yield { name: words.at(word), count: counts.reduce((sum, count) => sum + count, counts.length) };
  }
  const coinages = coinagesOf(kb);
  for (const index of startingWith(prefix.replaceAll(' ', '_'), coinages.length, (at) => coinages[at]))
    yield { name: coinages[index], count: COINED_COUNT };
  const ids = kb.store.tableKeys('activities');
  const supports = supportsOf(kb);
  for (const index of startingWith(prefix.replaceAll(' ', '_'), ids.length, (at) => ids[at])) {
    if (supports[index] < 0) supports[index] = activityById(kb, ids[index])?.support ?? 0;
    yield { name: ids[index], count: supports[index] };
  }
}

/** How the names of activities begin that an unfinished phrase may become: "climbing a mo" gives "climb mo". */
function activityPrefixes({ lexicon }: Kb, prefix: string): string[] {
  const gap = prefix.lastIndexOf(' ');
  if (gap < 0) return [];
  const unfinished = prefix.slice(gap + 1);
  const rests = ARTICLES.some((article) => article.startsWith(unfinished)) ? [unfinished, ''] : [unfinished];
  const stems = readActivityPhrase(lexicon, prefix.slice(0, gap)).map(activityName);
  return rests.flatMap((rest) => stems.map((stem) => `${stem} ${rest}`));
}

/** What the text names as it stands, then the commonest words and activities that begin with it in any inflection. */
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
  if (!isGuess) offer([text]);
  for (const start of new Set([prefix, ...activityPrefixes(kb, prefix)])) {
    const ranked = [...candidates(kb, start)].sort((a, b) => b.count - a.count || compareText(a.name, b.name));
    offer(ranked.map(({ name }) => name));
  }
  if (isGuess) offer([text]);
  if (found.size === 0) offer(UNTYPED_ENDINGS.map((ending) => prefix + ending));
  return [...found.values()];
}
