/** What VerbNet's semantics say that a verb does to its object. */
import { groupBy } from '../core/collections.js';
import { lazy } from '../core/lazy.js';
import { packagePath } from '../core/paths.js';
import { readRows, splitList } from '../core/rows.js';
import { perLexicon } from './categories.js';
import { irregularFormsOf } from './inflection.js';
import type { Lexicon } from './lexicon.js';
import { VerbNet } from './verbnet.js';

export const VERBNET_EFFECTS_PATH = packagePath('kb', 'theory', 'verbnet-effects.tsv');
export const VERBNET_SOURCE = 'verbnet';

/** The object is changed as the verb says, comes to be, is used up, arrives at its destination, or is the subject's. */
const EFFECTS = {
  'is(object,result)': 'changed',
  'is(object,made)': 'made',
  'is(object,consumed)': 'consumed',
  'in(object,goal)': 'moved',
  'has(subject,object)': 'got',
} as const;

export type VerbEffect = (typeof EFFECTS)[keyof typeof EFFECTS];

const rowsOf = (path: string): string[][] => readRows(path).filter(([first]) => !first.startsWith('#'));
const schemasOf = lazy(() =>
  groupBy(
    rowsOf(VERBNET_EFFECTS_PATH).filter(([, takes]) => takes === 'object'),
    ([id]) => id,
  ),
);
const verbNetOf = perLexicon((lexicon) => VerbNet.load(lexicon));

/** Each with the class that states it. */
export function effectsOfVerb(
  lexicon: Lexicon,
  verb: string,
  synset: number,
): { effect: VerbEffect; verbClass: string }[] {
  return verbNetOf(lexicon)
    .classesOfSense(verb, synset)
    .flatMap(({ id }) => schemasOf().get(id) ?? [])
    .flatMap(([verbClass, , , causes]) =>
      splitList(causes).flatMap((cause) =>
        cause in EFFECTS ? { effect: EFFECTS[cause as keyof typeof EFFECTS], verbClass } : [],
      ),
    );
}

/** The past participle, where WordNet has it as an adjective: "broken", "sliced", "cut". */
export function participleOf(lexicon: Lexicon, verb: string): string | undefined {
  const irregular = irregularFormsOf(verb).filter((form) => !/(ing|s)$/.test(form));
  // WordNet lists "cutting" and no past, since that is "cut" again.
  const isUnchanged = irregular.length === 0 && irregularFormsOf(verb).includes(`${verb}${verb.at(-1)}ing`);
  const forms = [
    ...(isUnchanged ? [verb] : []),
    ...irregular.sort((a, b) => Number(b.endsWith('n')) - Number(a.endsWith('n'))),
    `${verb}ed`,
    `${verb}d`,
  ];
  return forms.find((form) => lexicon.has(form, 'a'));
}
