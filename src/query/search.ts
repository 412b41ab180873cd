import { compareText, type Term } from '../core/fact.js';
import { PARTS_OF_SPEECH } from '../lexicon/format.js';
import { listAt } from '../lexicon/tables.js';
import { activityById } from './activities/activity.js';
import { within } from './entries.js';
import { termsNamed } from './frames.js';
import { type Kb, perGeneration } from './kb.js';
import { normalizeName } from './names.js';
import { firstWhere } from './sorted.js';

export const MAX_SUGGESTIONS = 100;

interface Candidate {
  /** A lemma, or an activity's id. */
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

/** The words and activities that start with a prefix. */
export function* candidates(kb: Kb, prefix: string): Generator<Candidate> {
  const { words, tables } = kb.lexicon;
  for (const word of startingWith(prefix, words.length, (index) => words.at(index))) {
    const entries = PARTS_OF_SPEECH.map((_, pos) => PARTS_OF_SPEECH.length * word + pos);
    const counts = entries.flatMap((entry) => listAt(tables.senseCount, tables.senseStarts, entry));
    yield { name: words.at(word), count: counts.reduce((sum, count) => sum + count, counts.length) };
  }
  const ids = kb.store.tableKeys('activities');
  const supports = supportsOf(kb);
  for (const index of startingWith(prefix.replaceAll(' ', '_'), ids.length, (at) => ids[at])) {
    if (supports[index] < 0) supports[index] = activityById(kb, ids[index])?.support ?? 0;
    yield { name: ids[index], count: supports[index] };
  }
}

/** What the text names as it stands, then the commonest words and activities that begin with it. */
export function search(kb: Kb, text: string, first?: number | null): Term[] {
  const count = within('first', first ?? 10, 0, MAX_SUGGESTIONS);
  const prefix = normalizeName(text) + (text.endsWith(' ') ? ' ' : '');
  if (prefix.trim() === '') return [];
  const ranked = [...candidates(kb, prefix)].sort((a, b) => b.count - a.count || compareText(a.name, b.name));
  const found = new Map<string, Term>();
  for (const name of [text, ...ranked.map((candidate) => candidate.name)]) {
    if (found.size === count) break;
    const [term] = termsNamed(kb, name);
    if (term && !found.has(term.id)) found.set(term.id, term);
  }
  return [...found.values()];
}
