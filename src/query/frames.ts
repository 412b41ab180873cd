import type { Term } from '../core/term.js';
import { idOfName, kindOf, termOf } from '../core/term.js';
import { type Activity, resolveActivity } from './activities/activity.js';
import { type Duration, durationOf } from './activities/duration.js';
import { ACTIVITY_LISTS, synonymsOf } from './activities/frame.js';
import { type Entry, objectsOf, take, toEntry } from './entries.js';
import { remembered } from './inference.js';
import type { Kb } from './kb.js';
import { kindsAbove } from './kinds.js';
import { normalizeName } from './names.js';
import { type Concept, conceptsNamed, glossOf, resolveConcept } from './things/concept.js';
import { CONCEPT_LISTS } from './things/lists.js';

/** A thing's lists, and its links to other things. */
export const CONCEPT_SLOTS = {
  kinds: remembered('kinds', (kb, concept: Concept) => kindsAbove(kb, concept).map((fact) => toEntry(fact, 'object'))),
  ...CONCEPT_LISTS,
  /** Only those that are stored: `compare` answers for any pair. */
  comparisons: (kb: Kb, { id }: Concept) => objectsOf(kb, id, ['exceeds']),
};

export type ConceptFrame = Term & { gloss: string | null } & Record<keyof typeof CONCEPT_SLOTS, Entry[]>;
export type ActivityFrame = Activity &
  Record<keyof typeof ACTIVITY_LISTS, Entry[]> & { synonyms: string[]; duration: Duration | null };

export function conceptFrame(kb: Kb, concept: Concept, first?: number): ConceptFrame {
  const frame = { id: concept.id, name: concept.name, gloss: glossOf(kb, concept) } as ConceptFrame;
  let list: keyof typeof CONCEPT_SLOTS;
  for (list in CONCEPT_SLOTS) frame[list] = take(CONCEPT_SLOTS[list](kb, concept), first);
  return frame;
}

export function activityFrame(kb: Kb, activity: Activity, first?: number): ActivityFrame {
  // V8 is several times slower at adding to an object that spreading made.
  const frame = Object.assign({}, activity) as ActivityFrame;
  let list: keyof typeof ACTIVITY_LISTS;
  for (list in ACTIVITY_LISTS)
    frame[list] = take(ACTIVITY_LISTS[list](kb, activity), list === 'plan' ? undefined : first);
  frame.synonyms = synonymsOf(kb, activity);
  frame.duration = durationOf(kb, activity);
  return frame;
}

/** The state that has this name or id, or the quantity that has this id, if some fact has it. */
function valueNamed({ store }: Kb, name: string): Term | null {
  const isId = /\.(state|quantity)$/.test(name);
  if (!isId && !name.includes(' ')) return null;
  const mentions = store.byObject(isId ? name : idOfName('state', normalizeName(name).replace(/\b(an?|the) /g, '')));
  return mentions.relations.flatMap((relation) => mentions.head(relation, 1))[0]?.object ?? null;
}

/** All that a name may stand for, likeliest first: a state, a thing, an activity, then the name's other senses. */
export function termsNamed(kb: Kb, name: string): Term[] {
  const concept = resolveConcept(kb, name);
  const activity = resolveActivity(kb, name);
  const others = conceptsNamed(kb, name).filter(({ id }) => id !== concept?.id);
  // WordNet lists some activities, such as "go to bed", as verbs.
  const likeliest = concept && kindOf(concept.id) === 'verb' ? [activity, concept] : [concept, activity];
  return [valueNamed(kb, name), ...likeliest, ...others].filter((term) => term !== null).map(termOf);
}

/** The likeliest meaning of a name among those that have facts, or else its likeliest. Null for an unknown name. */
export function resolveTerm(kb: Kb, name: string): Term | null {
  const { store } = kb;
  const terms = termsNamed(kb, name);
  const known = ({ id }: Term): boolean =>
    store.bySubject(id).relations.length + store.byObject(id).relations.length > 0;
  return terms.find(known) ?? terms[0] ?? null;
}

export interface Meaning extends Term {
  /** The name's likeliest meaning, or its first as an adjective, a verb or an adverb. */
  usual: boolean;
}

const CLIPPED_LETTERS = 3;

/** WordNet has "fridge" only for an electric refrigerator, but people mean any refrigerator by it. */
function classNamedAlike({ lexicon }: Kb, { id, name }: Term): string | undefined {
  const synset = lexicon.byId(id);
  if (synset < 0 || name.includes(' ')) return undefined;
  const [[parent], [formal]] = [lexicon.related(synset, 'hypernym'), lexicon.lemmas(synset)];
  const [head] = parent === undefined ? [] : lexicon.lemmas(parent);
  const isClipping = head !== undefined && head !== name && head.includes(name.slice(0, CLIPPED_LETTERS));
  return isClipping && formal.endsWith(` ${head}`) ? lexicon.id(parent) : undefined;
}

/** `termsNamed` by id, and the class of which the name is a clipping. */
export function meaningsOf(kb: Kb, name: string): Map<string, Meaning> {
  const classes = new Set<string>();
  const meanings = new Map<string, Meaning>();
  for (const term of termsNamed(kb, name)) {
    const wordClass = kindOf(term.id) ?? '';
    meanings.set(term.id, { ...term, usual: !classes.has(wordClass) });
    classes.add(wordClass);
  }
  const [likeliest] = meanings.values();
  const broader = likeliest && classNamedAlike(kb, likeliest);
  if (broader && !meanings.has(broader)) meanings.set(broader, { ...likeliest, id: broader });
  return meanings;
}

/** A rare sense counts only where a fact calls it by that name: a bicycle is a "wheel", but is seldom called one. */
export function isMeant(meanings: ReadonlyMap<string, Meaning>, { id, name }: Term): boolean {
  const meaning = meanings.get(id);
  return meaning !== undefined && (meaning.usual || meaning.name === name);
}
