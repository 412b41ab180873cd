// What a phrase may be generalised to: the classes of names, and WordNet's kinds.
import { categoriesOf, perLexicon, synsetOf } from '../lexicon/categories.js';
import { type Lexicon, loadLexicon, type Pos } from '../lexicon/lexicon.js';

/** Each class takes in the names of its type, and the common nouns under these senses. */
const CLASS_SENSES = {
  '<person>': 'person.n.01 people.n.01 family.n.01',
  '<organization>': 'social_group.n.01',
  '<location>': 'location.n.01 geological_formation.n.01 body_of_water.n.01',
  '<time>': 'time_period.n.01 time_unit.n.01',
  '<instrument>':
    'weaponry.n.01 weapon.n.01 explosive.n.01 explosive_device.n.01 tool.n.01 instrument.n.01 rocket.n.01',
  '<number>': 'number.n.02',
} as const;

export type NameClass = keyof typeof CLASS_SENSES;
export const NAME_CLASSES = Object.keys(CLASS_SENSES) as NameClass[];

/** A sense that is less likely than this does not class its noun, unless it is the first. */
const LIKELY_SENSE = 0.2;
/** Kinds nearer to WordNet's root, such as "artifact", say too little to be learnt. */
const LEAST_DEPTH = 6;
/** How many steps up from a noun's first sense the learner may generalise. */
const MOST_STEPS = 2;
const EVENT_FILES = new Set(['noun.act', 'noun.event']);
const ACTION_SUFFIX = /(ion|ment|ure|al)$/;

export interface NounKinds {
  classes: NameClass[];
  /** Every sense that the noun is likely to fall under, as in `<weapon.n.01>`. */
  senses: string[];
  /** The few of them that are worth trying in a pattern. */
  near: string[];
  /** Whether it names something that happens: "takeover", "attack". */
  event: boolean;
  /** Whether it is a made thing, such as a bridge or a bus. */
  artifact: boolean;
  /** Whether it can be touched or owned. */
  tangible: boolean;
}

export const senseClass = (lexicon: Lexicon, synset: number): string => `<${lexicon.id(synset)}>`;

const classRoots = perLexicon((lexicon) =>
  NAME_CLASSES.map((name) => ({ name, roots: CLASS_SENSES[name].split(' ').map((id) => synsetOf(lexicon, id)) })),
);

/** Patterns join the words of a lemma with `_`. */
export const spaced = (word: string): string => word.replaceAll('_', ' ');

export function likelySenses(word: string, pos: Pos): number[] {
  const lexicon = loadLexicon();
  const lemma = spaced(word);
  const kinds = lexicon.senses(lemma, pos).filter((synset) => !lexicon.isInstance(synset));
  return kinds.filter((synset, rank) => rank === 0 || lexicon.prior(lemma, synset) >= LIKELY_SENSE);
}

/** Such a noun can name its verb's action, though WordNet files "resignation" under feelings and documents. */
function isDeverbal(lexicon: Lexicon, lemma: string): boolean {
  const isVerb = (synset: number): boolean => lexicon.pos(synset) === 'v';
  return (
    ACTION_SUFFIX.test(lemma) &&
    lexicon.senses(lemma, 'n').some((synset) => lexicon.related(synset, 'derivation').some(isVerb))
  );
}

function lookUp(lexicon: Lexicon, lemma: string): NounKinds {
  const likely = likelySenses(lemma, 'n');
  const paths = likely.map((synset) => [synset, ...lexicon.ancestors(synset)]);
  const above = new Set(paths.flat());
  // WordNet files a driver among people, but does not put one under "person".
  if (likely.some((synset) => lexicon.lexname(synset) === 'noun.person')) above.add(synsetOf(lexicon, 'person.n.01'));
  return {
    classes: classRoots(lexicon).flatMap(({ name, roots }) => (roots.some((root) => above.has(root)) ? name : [])),
    senses: [...above].map((synset) => senseClass(lexicon, synset)),
    near: (paths[0] ?? [])
      .slice(1, 1 + MOST_STEPS)
      .filter((synset) => lexicon.depth(synset) >= LEAST_DEPTH)
      .map((synset) => senseClass(lexicon, synset)),
    event: likely.some((synset) => EVENT_FILES.has(lexicon.lexname(synset))) || isDeverbal(lexicon, lemma),
    artifact: likely.some((synset) => lexicon.lexname(synset) === 'noun.artifact'),
    tangible: likely.some(
      (synset) => categoriesOf(lexicon).is(synset, 'concrete') || lexicon.lexname(synset) === 'noun.possession',
    ),
  };
}

const NO_KINDS: NounKinds = { classes: [], senses: [], near: [], event: false, artifact: false, tangible: false };
/** Holds only WordNet's own nouns, which bounds it. */
const known = new Map<string, NounKinds>();

/** Of a common noun's lemma, out of context. */
export function kindsOf(lemma: string): NounKinds {
  let kinds = known.get(lemma);
  if (kinds) return kinds;
  const lexicon = loadLexicon();
  if (!lexicon.has(spaced(lemma), 'n')) return NO_KINDS;
  kinds = lookUp(lexicon, spaced(lemma));
  known.set(lemma, kinds);
  return kinds;
}

const results = perLexicon((lexicon) => {
  const caused = [...lexicon.synsets('v')].flatMap((cause) =>
    lexicon
      .related(cause, 'causes')
      .filter((effect) => !lexicon.lemmas(effect).some((lemma) => lexicon.lemmas(cause).includes(lemma))),
  );
  return new Set(caused.filter((effect) => lexicon.lexname(effect) === 'verb.change'));
});

/** Whether a verb names a change that another verb brings about, so that its subject undergoes it: "die", of "kill". */
export const isUndergone = (verb: string): boolean => results(loadLexicon()).has(likelySenses(verb, 'v')[0]);
