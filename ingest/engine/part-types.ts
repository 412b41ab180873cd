/** Which things can be parts, members and materials of which. WordNet serves here as background, and adds no fact. */
import { ensure, Numbering } from '../../src/core/collections.js';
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
/** A bird made of wood is no bird. */
const NEVER_MADE = maskOf('person', 'animal');
const MEMBERS = maskOf('person', 'animal', 'plant', 'artifact', 'plantPart', 'landscape');
/** The kinds of group that suit people and animals. */
const GROUPS = { person: ['social_group.n.01', 'people.n.01'], animal: ['animal_group.n.01'] } as const;
/** How much likelier two senses are when WordNet links them, or when the gloss of one names the other. */
const LINKED = 12;
const GLOSSED = 5;
const HUMAN_ONLY = 0.01;
/** What lies inside every animal, and the sides that every object has; but not the teeth, the skin or the fur. */
const UNREMARKABLE =
  'internal_organ.n.01 tissue.n.01 body_substance.n.01 system.n.06 gland.n.01 cell.n.02 body.n.01 torso.n.01 side.n.01 side.n.05 side.n.06 neural_structure.n.01 joint.n.01 back.n.01'.split(
    ' ',
  );
const REMARKABLE = ['tooth.n.01', 'body_covering.n.01'];
const GLOSS_ANCESTORS = 4;
/** A part whose gloss names one of these is not a snail's or an ant's: teeth are "in the jaws of vertebrates". */
const VERTEBRATES = ['vertebrate', 'mammal', 'bird', 'quadruped'];

export class PartTypes {
  readonly categories: Categories;
  /** Glosses and names are compared for millions of pairs, so their words are numbered. */
  private readonly words = new Numbering();
  private readonly glossWords = new Map<number, readonly number[]>();
  private readonly names = new Map<number, readonly number[]>();
  private readonly wholes = new Map<Pointer, Map<number, readonly number[]>>();
  private readonly unremarkable: number[];
  private readonly remarkable: number[];
  private readonly invertebrate: number;

  constructor(private readonly lexicon: Lexicon) {
    this.categories = categoriesOf(lexicon);
    this.unremarkable = UNREMARKABLE.map((id) => synsetOf(lexicon, id));
    this.remarkable = REMARKABLE.map((id) => synsetOf(lexicon, id));
    this.invertebrate = synsetOf(lexicon, 'invertebrate.n.01');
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
    if (this.isOnlyOfVertebrates(part) && this.lexicon.isA(whole, this.invertebrate)) return false;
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
    if (among(GROUPS.person)) return this.categories.is(member, 'person');
    // "A score of mice" only counts them.
    return (
      !this.categories.any(member, maskOf('person', 'animal')) || this.affinity(group, member, 'memberHolonym') > 1
    );
  }

  /** Food is made from food, which only an explicit "made of" says: a cup of tea is not made of tea. */
  allowsMaterial(whole: number, material: number, explicit: boolean): boolean {
    const { categories } = this;
    if (!this.distinct(whole, material) || categories.any(whole, NEVER_MADE)) return false;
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
    const names = ensure(this.names, named, () =>
      [named, ...lexicon.ancestors(named).slice(0, GLOSS_ANCESTORS)]
        .filter((kind) => kind === named || lexicon.depth(kind) > 6)
        .flatMap((kind) => lexicon.lemmas(kind).map((lemma) => this.words.add(lemma.split(' ').at(-1) as string))),
    );
    const words = this.wordsOf(defined);
    return names.some((name) => words.includes(name));
  }

  /** 1, or more if something speaks for these two senses. */
  affinity(whole: number, part: number, pointer: Pointer): number {
    // A fox's foot is not "the part of the leg of a human being".
    const says = (word: string): boolean => this.glossHas(part, word);
    if (this.categories.is(whole, 'animal') && says('human') && !says('animal') && !says('vertebrate'))
      return HUMAN_ONLY;
    if (this.linked(whole, part, pointer)) return LINKED;
    return this.glossed(part, whole) || this.glossed(whole, part) ? GLOSSED : 1;
  }

  isUnremarkable(part: number): boolean {
    const isUnder = (root: number): boolean => this.lexicon.isA(part, root);
    return this.unremarkable.some(isUnder) && !this.remarkable.some(isUnder);
  }

  private isOnlyOfVertebrates(part: number): boolean {
    const says = (word: string): boolean => this.glossHas(part, word);
    return VERTEBRATES.some(says) && !says('invertebrate') && !says('insect');
  }

  private glossHas(synset: number, word: string): boolean {
    return this.wordsOf(synset).includes(this.words.find(word));
  }

  private wordsOf(synset: number): readonly number[] {
    return ensure(this.glossWords, synset, () => {
      const words =
        this.lexicon
          .gloss(synset)
          .toLowerCase()
          .match(/[a-z]+/g) ?? [];
      return words
        .flatMap((word) => (word.endsWith('s') ? [word, word.slice(0, -1)] : word))
        .map((word) => this.words.add(word));
    });
  }

  private wholesOf(part: number, pointer: Pointer): readonly number[] {
    const known = ensure(this.wholes, pointer, () => new Map<number, readonly number[]>());
    return ensure(known, part, () =>
      [part, ...this.lexicon.related(part, 'hypernym')].flatMap((kind) => this.lexicon.related(kind, pointer)),
    );
  }
}
