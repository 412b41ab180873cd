import { perLexicon, synsetOf } from './categories.js';
import type { Lexicon } from './lexicon.js';

/** The names by which people know materials: steel is metal, and oak is wood. */
const BASIC_MATERIALS: [name: string, sense: string, ...alsoUnder: string[]][] = [
  ['metal', 'metallic_element.n.01', 'alloy.n.01', 'wrought_iron.n.01'],
  ['wood', 'wood.n.01', 'lumber.n.01', 'plywood.n.01'],
  ['plastic', 'plastic.n.01'],
  ['fabric', 'fabric.n.01', 'cotton.n.01'],
  ['leather', 'leather.n.01'],
  ['paper', 'paper.n.01'],
  ['glass', 'glass.n.01'],
  ['rubber', 'rubber.n.01'],
  ['stone', 'rock.n.02', 'stone.n.02'],
  ['ceramic', 'ceramic.n.01', 'ceramic_ware.n.01'],
];

const basicsOf = perLexicon((lexicon) =>
  BASIC_MATERIALS.map(([name, ...ids]) => ({
    name,
    synset: synsetOf(lexicon, ids[0]),
    roots: ids.map((id) => synsetOf(lexicon, id)),
  })),
);

export function basicMaterialOf(lexicon: Lexicon, material: number): { name: string; synset: number } | undefined {
  return basicsOf(lexicon).find(({ roots }) => roots.some((root) => lexicon.isA(material, root)));
}
