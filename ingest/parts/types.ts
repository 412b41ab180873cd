/** Which things can be parts, members and materials of which. WordNet serves here as background, and adds no fact. */
import { type Categories, categoriesOf, maskOf, synsetOf } from '../../src/lexicon/categories.js';
import type { Lexicon, Pointer } from '../../src/lexicon/lexicon.js';

/** For each kind of whole, the kinds that its parts are of. The first row that fits decides. */
const PART_TYPES: [whole: number, part: number][] = [
  [maskOf('person', 'animal', 'bodyPart'), maskOf('bodyPart')],
  [maskOf('plant', 'plantPart', 'produce'), maskOf('plantPart')],
  [maskOf('artifact'), maskOf('artifact')],
  [maskOf('landscape'), maskOf('landscape')],
];
const NEVER_PARTS = maskOf('freestanding', 'person', 'animal');
const MEMBERS = maskOf('person', 'animal', 'plant', 'artifact', 'plantPart', 'landscape');
/** The kinds of group that suit people and animals. */
const GROUPS = { person: ['social_group.n.01', 'people.n.01'], animal: ['animal_group.n.01'] } as const;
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
/** How much likelier two senses are when WordNet links them, or when the gloss of one names the other. */
const LINKED = 12;
const GLOSSED = 5;
const GLOSS_ANCESTORS = 4;

export class PartTypes {
  readonly categories: Categories;
  private readonly glossWords = new Map<number, ReadonlySet<string>>();
  private readonly names = new Map<number, readonly string[]>();
  private readonly wholes = new Map<string, readonly number[]>();
  private readonly basics: { valueName: string; value: number; roots: number[] }[];

  constructor(private readonly lexicon: Lexicon) {
    this.categories = categoriesOf(lexicon);
    this.basics = BASIC_MATERIALS.map(([valueName, ...ids]) => {
      const roots = ids.map((id) => synsetOf(lexicon, id));
      return { valueName, value: roots[0], roots };
    });
  }

  /** Neither is a kind of the other. */
  distinct(a: number, b: number): boolean {
    return !this.lexicon.isA(a, b) && !this.lexicon.isA(b, a);
  }

  allowsPart(whole: number, part: number): boolean {
    const { categories } = this;
    if (categories.any(part, NEVER_PARTS) || !this.distinct(whole, part)) return false;
    // WordNet counts cuts of meat among a beast's parts.
    if (categories.is(whole, 'animal') && !categories.is(part, 'bodyPart')) return false;
    if (this.linked(whole, part, 'partHolonym')) return true;
    const row = PART_TYPES.find(([mask]) => categories.any(whole, mask));
    if (!row || !categories.any(part, row[1])) return false;
    // People have no tails, and cloth is what a coat is made of.
    if (categories.is(whole, 'person')) return this.lexicon.lexname(part) === 'noun.body';
    return !categories.is(whole, 'artifact') || !categories.is(part, 'material');
  }

  allowsMember(group: number, member: number): boolean {
    if (!this.categories.any(member, MEMBERS) || !this.distinct(group, member)) return false;
    const among = (ids: readonly string[]): boolean =>
      ids.some((id) => this.lexicon.isA(group, synsetOf(this.lexicon, id)));
    if (among(GROUPS.animal)) return this.categories.is(member, 'animal');
    return among(GROUPS.person) ? this.categories.is(member, 'person') : true;
  }

  /** Food is made from food, which only an explicit "made of" says: a cup of tea is not made of tea. */
  allowsMaterial(whole: number, material: number, explicit: boolean): boolean {
    const { categories } = this;
    if (!this.distinct(whole, material) || categories.is(whole, 'person')) return false;
    if (!explicit) return categories.is(whole, 'artifact') && categories.is(material, 'material');
    if (categories.is(whole, 'food')) return categories.any(material, maskOf('food', 'plantPart', 'substance'));
    return categories.any(material, maskOf('material', 'substance'));
  }

  /** Whether WordNet gives the part, or the part's parent, to the whole or to a class above it. */
  linked(whole: number, part: number, pointer: Pointer): boolean {
    return this.wholesOf(part, pointer).some((holonym) => this.lexicon.isA(whole, holonym));
  }

  /** Whether WordNet knows it as a part of anything at all. */
  isKnownPart(part: number): boolean {
    return this.wholesOf(part, 'partHolonym').length > 0;
  }

  /** Whether the gloss of one names the other, or a class just above it: a leg is "a support for furniture". */
  glossed(defined: number, named: number): boolean {
    const { lexicon } = this;
    if (!this.glossWords.has(defined)) {
      const words =
        lexicon
          .gloss(defined)
          .toLowerCase()
          .match(/[a-z]+/g) ?? [];
      this.glossWords.set(defined, new Set(words.flatMap((word) => [word, word.replace(/s$/, '')])));
    }
    if (!this.names.has(named)) {
      const kinds = [named, ...lexicon.ancestors(named).slice(0, GLOSS_ANCESTORS)].filter(
        (kind) => kind === named || lexicon.depth(kind) > 6,
      );
      this.names.set(
        named,
        kinds.flatMap((kind) => lexicon.lemmas(kind).map((lemma) => lemma.split(' ').at(-1) as string)),
      );
    }
    return this.names.get(named)?.some((name) => this.glossWords.get(defined)?.has(name)) ?? false;
  }

  /** 1, or more if something speaks for these two senses. */
  affinity(whole: number, part: number, pointer: Pointer): number {
    if (this.linked(whole, part, pointer)) return LINKED;
    return this.glossed(part, whole) || this.glossed(whole, part) ? GLOSSED : 1;
  }

  /** A car door is a door. */
  plainPart(part: number, name: string): { value: number; valueName: string } | undefined {
    const valueName = name.slice(name.lastIndexOf(' ') + 1);
    const value =
      valueName === name
        ? undefined
        : this.lexicon.senses(valueName, 'n').find((sense) => sense !== part && this.lexicon.isA(part, sense));
    return value === undefined ? undefined : { value, valueName };
  }

  basicMaterial(material: number): { value: number; valueName: string } | undefined {
    const basic = this.basics.find(({ roots }) => roots.some((root) => this.lexicon.isA(material, root)));
    return basic && { value: basic.value, valueName: basic.valueName };
  }

  private wholesOf(part: number, pointer: Pointer): readonly number[] {
    const key = `${pointer}${part}`;
    let wholes = this.wholes.get(key);
    if (!wholes) {
      wholes = [part, ...this.lexicon.related(part, 'hypernym')].flatMap((kind) => this.lexicon.related(kind, pointer));
      this.wholes.set(key, wholes);
    }
    return wholes;
  }
}
