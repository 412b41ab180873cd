/** The names that a search or a suggestion may offer. */
import { isCoinedId } from '../core/term.js';
import { PARTS_OF_SPEECH } from '../lexicon/format.js';
import { listAt } from '../lexicon/tables.js';
import { activityById } from './activities/activity.js';
import { type Kb, perGeneration } from './kb.js';
import { firstWhere } from './sorted.js';

export const MAX_SUGGESTIONS = 100;

export interface Candidate {
  /** A lemma, or the id of a coined term or an activity. */
  name: string;
  /** Tag counts for a word, documents for an activity: the two happen to be of like size. */
  count: number;
}

export const spellingOf = (name: string): string => name.replace(/(@.*)?\.(act|term)$/, '').replaceAll('_', ' ');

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

/** The words, coined terms and activities that start with a prefix, and pass a test of their spelling if one is given. */
export function* candidates(kb: Kb, prefix: string, admits?: (spelling: string) => boolean): Generator<Candidate> {
  const { words, tables } = kb.lexicon;
  for (const word of startingWith(prefix, words.length, (index) => words.at(index))) {
    if (admits?.(words.at(word)) === false) continue;
    const entries = PARTS_OF_SPEECH.map((_, pos) => PARTS_OF_SPEECH.length * word + pos);
    const counts = entries.flatMap((entry) => listAt(tables.senseCount, tables.senseStarts, entry));
    yield { name: words.at(word), count: counts.reduce((sum, count) => sum + count, counts.length) };
  }
  const coinages = coinagesOf(kb);
  for (const index of startingWith(prefix.replaceAll(' ', '_'), coinages.length, (at) => coinages[at]))
    if (admits?.(spellingOf(coinages[index])) !== false) yield { name: coinages[index], count: COINED_COUNT };
  const ids = kb.store.tableKeys('activities');
  const supports = supportsOf(kb);
  for (const index of startingWith(prefix.replaceAll(' ', '_'), ids.length, (at) => ids[at])) {
    if (admits?.(spellingOf(ids[index])) === false) continue;
    if (supports[index] < 0) supports[index] = activityById(kb, ids[index])?.support ?? 0;
    yield { name: ids[index], count: supports[index] };
  }
}
