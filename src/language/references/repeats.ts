// The candidates of a repeated name or a definite noun phrase, and the features by which they are ranked.
import { mix } from '../../learn/ranker.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { type AntecedentChoice, bucket, KEY } from './choice.js';
import { FORM, type Mention, ROLE } from './mention.js';
import { ANIMACY, CERTAIN_GENDER, type Noun } from './nouns.js';

/** How many earlier mentions are kept for each word. */
const REMEMBERED = 3;
/** How many mentions back "the animal" looks for "a dog". */
const WINDOW = 10;

const MATCH = { same: 0, surname: 1, firstName: 2, shorter: 3, longer: 4, head: 5, kind: 6, bearer: 7 } as const;

const isDefinite = ({ form }: Mention): boolean =>
  form === FORM.definite || form === FORM.demonstrative || form === FORM.possessed;

/** How a name repeats an earlier one, or -1: "Ann Lee" may return as "Lee" or "Ann", but not as "Tom Lee". */
function matchNames(name: readonly number[], earlier: readonly number[]): number {
  const [short, long] = name.length <= earlier.length ? [name, earlier] : [earlier, name];
  if (!short.every((word) => long.includes(word))) return -1;
  if (short.length === long.length) return MATCH.same;
  if (name === long) return MATCH.longer;
  if (name.length > 1) return MATCH.shorter;
  return name[0] === earlier[0] ? MATCH.firstName : MATCH.surname;
}

function pairFeatures(mention: Mention, other: Mention, match: number, rank: number): number[] {
  const distance = bucket(Math.min(mention.sentence - other.sentence, 64));
  const modifiers =
    Number(mention.modifiers !== 0) +
    2 * Number(other.modifiers !== 0) +
    4 * Number(mention.modifiers === other.modifiers);
  const features = [
    mix(100, match),
    mix(mix(101, match), distance),
    mix(mix(102, match), mention.form * 16 + other.form),
    mix(mix(103, match), modifiers * 16 + mention.form),
    mix(mix(104, match), Number(mention.narrowed) * 2 + Number(other.narrowed)),
    mix(mix(105, match), rank),
    mix(106, other.role),
    mix(mix(107, match), Math.min(other.entity.mentions, 4)),
    mix(mix(108, match), mention.noun?.lexname ?? 0),
    mix(109, Math.round((mention.gender * other.entity.gender) / CERTAIN_GENDER / 2)),
  ];
  if (!mention.name) features.push(mix(mix(110, match), mention.noun?.hash ?? 0));
  return features;
}

/** Remembers the names and nouns of one document. */
export class Repeats {
  private readonly byWord = new Map<number, Mention[]>();

  constructor(private readonly lexicon: Lexicon) {}

  /** Undefined if the mention repeats nothing. `mentions` are those of the document. */
  choice(mention: Mention, mentions: readonly Mention[]): AntecedentChoice | undefined {
    const { name, noun } = mention;
    if (!noun || (!name && (!isDefinite(mention) || mention.role === ROLE.predicate))) return undefined;
    const choice: AntecedentChoice = {
      anaphor: mention,
      key: name ? KEY.name : KEY.definite,
      candidates: [],
      features: [],
    };
    if (name) this.addNames(choice, name);
    else this.addNouns(choice, noun, mentions);
    if (choice.candidates.length === 0) return undefined;
    choice.features.push([mix(120, mention.form), mix(121, mention.role)]);
    return choice;
  }

  remember(mention: Mention): void {
    const { name, noun, form } = mention;
    if (name) {
      this.file(name[0], mention);
      if (name.length > 1) this.file(name[name.length - 1], mention);
    } else if (noun && form !== FORM.coordination) this.file(noun.hash, mention);
  }

  private file(word: number, mention: Mention): void {
    const earlier = this.byWord.get(word);
    if (!earlier) {
      this.byWord.set(word, [mention]);
      return;
    }
    // A referent keeps one place, so that it cannot crowd out its namesakes.
    const stale = earlier.findIndex(
      ({ entity, name }) => entity === mention.entity && name?.length === mention.name?.length,
    );
    if (stale >= 0) earlier.splice(stale, 1);
    else if (earlier.length === REMEMBERED) earlier.pop();
    earlier.unshift(mention);
  }

  private add({ anaphor, candidates, features }: AntecedentChoice, other: Mention, match: number): void {
    // "Mr Bennet" is not "Mrs Bennet".
    if (match < 0 || anaphor.gender * other.entity.gender === -(CERTAIN_GENDER ** 2) || candidates.includes(other))
      return;
    features.push(pairFeatures(anaphor, other, match, candidates.length));
    candidates.push(other);
  }

  private addNames(choice: AntecedentChoice, name: readonly number[]): void {
    for (const word of [name[name.length - 1], name[0]]) {
      for (const other of this.byWord.get(word) ?? [])
        if (other.name) this.add(choice, other, matchNames(name, other.name));
    }
  }

  private addNouns(choice: AntecedentChoice, noun: Noun, mentions: readonly Mention[]): void {
    const { anaphor } = choice;
    for (const other of this.byWord.get(noun.hash) ?? [])
      if (other.plural === anaphor.plural) this.add(choice, other, MATCH.head);
    if (choice.candidates.length > 0 || noun.synset < 0 || anaphor.narrowed || anaphor.form === FORM.possessed) return;
    for (let at = anaphor.order - 1; at >= Math.max(0, anaphor.order - WINDOW); at--) {
      const other = mentions[at];
      if (other.plural !== anaphor.plural || !other.noun || other.clause === anaphor.clause) continue;
      if (other.form === FORM.personName) {
        if (noun.animacy === ANIMACY.person) this.add(choice, other, MATCH.bearer);
      } else if (other.noun.synset >= 0 && this.lexicon.isA(other.noun.synset, noun.synset))
        this.add(choice, other, MATCH.kind);
    }
  }
}
