/** Which things people are likely to ask about, however little the text says of them. */
import { loadVectors } from '../../../src/learn/vectors.js';
import { categoriesOf, maskOf } from '../../../src/lexicon/categories.js';
import type { Family } from './family.js';
import type { Background } from './scoring.js';

const EVERYDAY = maskOf('artifact', 'animal', 'food');
/** A definition is one mention, so this takes some use of the word in running text. */
const MIN_MENTIONS = 1.5;
const USUAL_SHARE = 0.2;
/** A compound of words this frequent is familiar even if the text never has it: "bottle opener". */
const MAX_WORD_RANK = 20_000;

/** Whether it is a made thing, an animal or a food with a familiar name. Well-known plants count for their properties. */
export function isEveryday(thing: number, { census, lexicon }: Background, family: Family): boolean {
  const categories = categoriesOf(lexicon);
  const isPlant = family.list === 'properties' && categories.is(thing, 'plant');
  if (!(isPlant || categories.any(thing, EVERYDAY)) || lexicon.isInstance(thing)) return false;
  const vectors = loadVectors();
  const name = census.name(thing);
  const isMentioned = census.mentions(thing) >= MIN_MENTIONS;
  if (isMentioned && vectors.row(name) >= 0 && census.share(thing) >= USUAL_SHARE) return true;
  // Only expectations can say much of a thing that the text hardly mentions.
  if (!family.expectedAs || isPlant) return false;
  // A made sense of a word is asked about even where the text mostly has another: a football, a racket.
  if (isMentioned) return true;
  const [lemma] = lexicon.lemmas(thing);
  const ranks = lemma.split(/[ -]/).map((word) => vectors.row(word));
  const isFamiliar = ranks.every((rank) => rank >= 0 && (ranks.length === 1 || rank <= MAX_WORD_RANK));
  return isFamiliar && lexicon.prior(lemma, thing) >= USUAL_SHARE;
}
