// Classes of English words that grammar needs and WordNet does not mark. All are lemmas.
import { wordSet } from '../core/collections.js';

/** The particles that may also stand as adverbs: "threw it away". */
export const ADVERBIAL_PARTICLES = wordSet('up down out off over away back aside apart around');
export const PARTICLES = new Set([...ADVERBIAL_PARTICLES, ...wordSet('in on through together along')]);

/** These say nothing without their object. */
export const LIGHT_VERBS = wordSet('be have do make take get give go come say tell cause occur happen');

/** "Two cups of flour" is flour. */
export const MEASURES = wordSet(
  'cup glass bottle bowl can bag box teaspoon tablespoon pound ounce pinch drop spoonful layer half third all some each most rest pile load plenty group scoop batch',
);

/** Before "of", these name an amount, a shape or a container of what follows. So does any noun in "-ful". */
export const PORTIONS = new Set([
  ...MEASURES,
  ...wordSet(
    'slice piece bit lump chunk hunk slab wedge sliver strip sheet block cube bar stick loaf clove sprig rasher ' +
      'dash splash dollop squirt sip gulp bite serving helping portion bunch pair couple dozen lot amount quantity heap stack roll ' +
      'mug jug jar pot pitcher flask carton packet pack tin tub tube sack bucket barrel basket crate plate ' +
      'gram kilo kilogram ton tonne litre liter millilitre milliliter pint quart gallon g kg ml oz lb tsp tbsp',
  ),
]);
