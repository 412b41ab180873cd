/** How a noun is used in a sentence: as everyday text has it, or else as its sense suggests. */
import { lazy } from '../core/lazy.js';
import { packagePath } from '../core/paths.js';
import { readRows } from '../core/rows.js';
import { categoriesOf, maskOf, perLexicon, synsetOf } from './categories.js';
import { regularPlural } from './inflection.js';
import type { Lexicon } from './lexicon.js';
import { headOf } from './noun-phrase.js';

export const NOUN_USAGE_PATH = packagePath('kb', 'models', 'noun-usage.tsv');

export interface NounUsage {
  /** "A mug", "water", "scissors", "the sun", "Paris". */
  number: 'count' | 'mass' | 'plural' | 'unique' | 'name';
  plural: string;
  /** Whether it mostly comes in numbers, as wheels and teeth do. */
  isMany: boolean;
  /** The preposition for a thing that is there. */
  kept: string;
  /** The same for what is done there or then, with its article if that is fixed: "in the", or "at -" for none. */
  done: string;
}

const learnt = lazy(() => new Map(readRows(NOUN_USAGE_PATH).map(([noun, ...usage]) => [noun, usage])));

/** "Scissors", "jeans" and "people"; not "glass", "bus", "iris", "canvas" or "physics". */
const PLURAL = /(?<![suia]|ic|\blen|\bnew)s$|\b(?:people|cattle|police|dice|teeth|feet|children)$/;
const UNCOUNTED_FILES = /\.(substance|food|attribute|state|feeling|cognition|phenomenon|process|motive)$/;
/** Text says "the fridge" and "the brain" of one among many. */
const OWNED = maskOf('artifact', 'bodyPart', 'person');
const BEINGS = maskOf('person', 'animal');
const SITES = maskOf('structure', 'vehicle', 'container', 'landscape', 'location');

const rootsOf = perLexicon((lexicon) => {
  const under = (ids: string) => {
    const roots = ids.split(' ').map((id) => synsetOf(lexicon, id));
    return (synset: number): boolean => roots.some((root) => lexicon.isA(synset, root));
  };
  return {
    isPiece: under('edible_fruit.n.01 vegetable.n.01 cake.n.03 sandwich.n.01 edible_nut.n.01 egg.n.02'),
    isStuff: under('fabric.n.01 body_substance.n.01 building_material.n.01 animal_tissue.n.01 coat.n.03'),
    isSurface: under('surface.n.01 table.n.02 table.n.03 support.n.10 road.n.01 path.n.02 board.n.03 body_part.n.01'),
  };
});

function isUncounted(lexicon: Lexicon, noun: string, synset: number): boolean {
  const { isPiece, isStuff } = rootsOf(lexicon);
  if (synset < 0 || isPiece(synset)) return false;
  const isAction = noun.endsWith('ing') && !categoriesOf(lexicon).is(synset, 'concrete');
  return isAction || isStuff(synset) || UNCOUNTED_FILES.test(lexicon.lexname(synset));
}

function prepositionOf(lexicon: Lexicon, synset: number): string {
  if (synset < 0) return 'in';
  if (rootsOf(lexicon).isSurface(synset)) return 'on';
  if (/\.(act|event)$/.test(lexicon.lexname(synset))) return 'at';
  return categoriesOf(lexicon).is(synset, 'artifact') && !categoriesOf(lexicon).any(synset, SITES) ? 'on' : 'in';
}

/** `synset` is the noun's sense or its class, or -1. */
export function nounUsage(lexicon: Lexicon, noun: string, synset: number): NounUsage {
  // "Bag of chips" is a bag.
  const [, core, tail] = /^(.+?)( of .+)?$/s.exec(noun) ?? ['', noun];
  const head = headOf(core);
  const [own, inherited] = [learnt().get(core), learnt().get(head)];
  const [seen, , kept, done] = [0, 1, 2, 3].map((column) => own?.[column] || inherited?.[column]);
  const irregular = own?.[1] || (inherited?.[1] && core.slice(0, -head.length) + inherited[1]);
  const isStuff = synset >= 0 && lexicon.lexname(synset) === 'noun.substance';
  const isBeing = synset >= 0 && categoriesOf(lexicon).any(synset, BEINGS);
  const isCounted = seen === 'count' || seen === 'many';
  const isMass = seen === 'mass' ? !isBeing : isCounted ? isStuff && !own : isUncounted(lexicon, noun, synset);
  let number: NounUsage['number'] = isMass ? 'mass' : 'count';
  if (PLURAL.test(core)) number = 'plural';
  else if (synset >= 0 && lexicon.isInstance(synset))
    number = own || !lexicon.isCapitalized(noun, synset) ? 'unique' : 'name';
  else if (own?.[0] === 'unique' && synset >= 0 && !categoriesOf(lexicon).any(synset, OWNED)) number = 'unique';
  const isInvariant = /(fish|sheep|deer|craft|salmon|trout|moose|bison)$/.test(core);
  const fallback = kept && done ? kept : prepositionOf(lexicon, synset);
  return {
    number,
    plural: number !== 'count' || isInvariant ? noun : (irregular || regularPlural(core)) + (tail ?? ''),
    isMany: seen === 'many',
    kept: fallback,
    done: done || fallback,
  };
}
