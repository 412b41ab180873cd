/** Judges a claim by what else fills its slot: a fact may say it, exclude it, or show it to be quite out of place. */
import { maxBy, topK } from '../../core/collections.js';
import { RELATION_TABLE, type Relation } from '../../core/relations.js';
import { kindOf, type Term } from '../../core/term.js';
import { categoriesOf, maskOf } from '../../lexicon/categories.js';
import { isBasicColor } from '../../lexicon/colors.js';
import { usualSenses } from '../../lexicon/usual-senses.js';
import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises } from '../kinds.js';
import { asCues, type Slot, type SlotClaim } from './claims.js';
import { type Finding, speaksAgainst, speaksFor, TRUST } from './findings.js';
import { bestLikeness, coverage, LIKENESS, leavesOf, SAYS_SO, type Word } from './words.js';

type Link = Relation | 'property';

/** The relations that fill a slot of their subject, and of their object. Those after a bar only ever confirm. */
const FILLERS: Record<Slot, [ofSubject: string, ofObject: string]> = {
  property: ['property | capableOf hasEffect', ''],
  kind: ['| isA', ''],
  material: ['| hasParticipant hasPrecondition', 'substanceOf | physicalPartOf usedFor capableOf'],
  part: ['', 'physicalPartOf | substanceOf memberOf atLocation'],
  place: ['atLocation hasLocation | hasInstrument physicalPartOf usedFor capableOf', '| usedFor hasAgent'],
  use: ['usedFor | capableOf', 'hasInstrument | hasParticipant'],
  need: [
    'hasInstrument hasPrecondition | hasParticipant hasStep capableOf hasLocation',
    '| usedFor physicalPartOf substanceOf',
  ],
  effect: ['hasEffect | hasGoal usedFor capableOf', '| hasInstrument'],
  goal: ['hasGoal | hasEffect usedFor', '| hasStep hasPrecondition'],
  deed: ['capableOf usedFor | hasEffect', '| hasAgent hasInstrument'],
};
/** So many fillers make a slot well known. */
const WELL_KNOWN: Partial<Record<Slot, number>> = {
  material: 1,
  part: 2,
  place: 1,
  use: 1,
  need: 2,
  goal: 1,
  effect: 2,
  deed: 2,
};
/** Below this cosine with every filler, a value is of another sort. Materials and parts all keep the same company. */
const APART: Partial<Record<Slot, number>> = { material: 0.7, part: 0.62 };
const APART_BY_DEFAULT = 0.5;
/** Where these have several fillers, the usual ones are among them, and any that is not even nearly said is unusual. */
const LISTED_IN_FULL: readonly Slot[] = ['material', 'part', 'place', 'use'];
const NEARLY_SAID = 0.6;
/** A fact gives way to a contrary one whose score is higher by so much. */
const OUTWEIGHING = 0.2;
/** Only a fact with a higher score excludes its opposite. */
const EXCLUDING = 0.76;
const MAX_REASONS = 3;
const SORTS = (['person', 'animal', 'plant', 'food', 'artifact'] as const).map((sort) => maskOf(sort));

/** A fact that is about the claim's holder, and what it puts in the slot. */
interface Filler {
  fact: StoredFact;
  leaves: readonly Term[];
  /** Whether it is a rival value, and does not merely mention one. */
  isRival: boolean;
}

function fillersOf({ slot, holder }: SlotClaim, facts: readonly StoredFact[]): Filler[] {
  const cues = asCues(holder);
  const links = FILLERS[slot].map((names) => names.split(' '));
  return facts.flatMap((fact) => {
    const link: Link = RELATION_TABLE[fact.relation].family === 'property' ? 'property' : fact.relation;
    return [fact.subject, fact.object].flatMap((end, side) => {
      const place = links[side].indexOf(link);
      if (place < 0) return [];
      const own = leavesOf(end);
      const about = coverage(cues, own);
      // A word's kinds do not speak for it: that some fish has lungs is not that fish have.
      if (about < 0.85) return [];
      const others = own.filter((leaf) => cues.every(({ word }) => word.likeness(leaf) < SAYS_SO));
      const isRival = others.length === 0 && !links[side].slice(0, place).includes('|');
      return { fact, leaves: [...leavesOf(side === 0 ? fact.object : fact.subject), ...others], isRival };
    });
  });
}

const isDenial = ({ negated, object: { form } }: StoredFact): boolean =>
  negated !== (form?.kind === 'state' && form.negated && form.aspect !== 'existence');

function byKind(kb: Kb, { concept, name }: Word, kind: Word): Finding | undefined {
  const { lexicon } = kb;
  if (!concept || !kind.concept) return undefined;
  const kinds = [kind.concept.synset, ...lexicon.senses(kind.name, 'n')];
  const senses = usualSenses(lexicon, name)
    .slice(0, 3)
    .map(({ synset }) => ({ id: lexicon.id(synset), name }));
  for (const sense of [concept, ...senses]) {
    const above = classesOf(kb, sense).find((synset) => kinds.includes(synset));
    if (above !== undefined) return speaksFor(TRUST.stated, kindPremises(kb, sense, above));
  }
  const [parent] = classesOf(kb, concept);
  const isSorted = (synset: number): boolean =>
    synset >= 0 && SORTS.some((sort) => categoriesOf(lexicon).any(synset, sort));
  // WordNet gives a thing one class, though a dog is also a pet and a knife a weapon.
  const isRole = kind.cosine(name) > APART_BY_DEFAULT && lexicon.related(kind.concept.synset, 'hyponym').length < 3;
  return parent !== undefined && isSorted(parent) && isSorted(kind.concept.synset) && !isRole
    ? speaksAgainst(TRUST.atypical, kindPremises(kb, concept, parent))
    : undefined;
}

/** Colours exclude each other, and so do tastes, shapes and the two ends of a scale. */
function byExclusion(kb: Kb, { slot, value }: SlotClaim, fillers: readonly Filler[]): Finding | undefined {
  const opposed = fillers.find(({ fact, leaves }) => {
    const contrary = value.find((word) => leaves.some((leaf) => word.isOpposite(leaf)));
    const rest = value.filter((word) => word !== contrary);
    // What a thing can do, it may also undo.
    const isFirm = fact.score > EXCLUDING && !(slot === 'effect' && fact.relation === 'capableOf');
    return (
      contrary &&
      !isDenial(fact) &&
      isFirm &&
      (rest.length === 0 || leaves.length === 1 || coverage(asCues(rest), leaves) > 0.5)
    );
  });
  if (opposed) return speaksAgainst(TRUST.excluded, [opposed.fact]);
  if (slot !== 'property') return undefined;
  const { name } = value[0];
  const relation = isBasicColor(name)
    ? 'hasColor'
    : /^(sweet|sour|salty|bitter)$/.test(name)
      ? 'hasTaste'
      : /^(round|square|triangular)$/.test(name)
        ? 'hasShape'
        : '';
  const rivals = fillers.filter(({ fact }) => fact.relation === relation && !fact.negated).map(({ fact }) => fact);
  // What is made comes in any colour.
  const synset = rivals.length > 0 ? kb.lexicon.byId(rivals[0].subject.id) : -1;
  const isPainted =
    relation === 'hasColor' && (synset < 0 || categoriesOf(kb.lexicon).any(synset, maskOf('artifact', 'animal')));
  return rivals.length === 0 || (isPainted && rivals.length > 1)
    ? undefined
    : speaksAgainst(isPainted ? TRUST.typical : TRUST.atypical, rivals.slice(0, MAX_REASONS));
}

/** How near a filler comes to a value, by the word of the value that it is farthest from. */
function nearness(value: readonly Word[], leaves: readonly Term[]): number {
  const near = (word: Word): number =>
    Math.max(bestLikeness(word, leaves) >= SAYS_SO ? 1 : 0, ...leaves.map(({ name }) => word.cosine(name)));
  return value.reduce((sum, word) => sum + near(word), 0) / value.length;
}

export function judgeBySlot(kb: Kb, claim: SlotClaim, facts: readonly StoredFact[]): Finding | undefined {
  const { slot, holder, value } = claim;
  if (holder.length === 0 || value.length === 0) return undefined;
  if (slot === 'kind') return byKind(kb, holder[0], value[0]);
  const fillers = fillersOf(claim, facts);
  const cues = asCues(value.filter((word) => value.length === 1 || !holder.includes(word)));
  const said = ({ leaves, fact }: Filler): number => {
    // That phones cannot charge people is no denial that they charge.
    const isNarrower =
      isDenial(fact) && leaves.some((leaf) => [...holder, ...value].every((word) => word.likeness(leaf) < SAYS_SO));
    const least = Math.min(...cues.map(({ word, weight }) => (weight < 1 ? 1 : bestLikeness(word, leaves))));
    return isNarrower ? 0 : (coverage(cues, leaves) + least) / 2 + 0.05 * (fact.score - 1);
  };
  const best = maxBy(fillers, said);
  const agreeing = (trust: number, { fact }: Filler): Finding =>
    (isDenial(fact) ? speaksAgainst : speaksFor)(Math.min(trust, (1 + fact.score) / 2), [fact]);
  const excluded = byExclusion(kb, claim, fillers);
  const isOutweighed = !!best && !!excluded && excluded.facts[0].score - best.fact.score > OUTWEIGHING;
  if (best && said(best) >= LIKENESS.kind - 0.02 && !isOutweighed) return agreeing(TRUST.stated, best);
  if (excluded) return excluded;
  if (best && said(best) >= SAYS_SO - 0.02) return agreeing(TRUST.alike, best);
  const rivals = fillers.filter(({ isRival, fact }) => isRival && !fact.negated);
  const closest = maxBy(
    fillers.filter(({ fact }) => !fact.negated),
    ({ leaves }) => nearness(value, leaves),
  );
  if (!closest) return undefined;
  const near = nearness(value, closest.leaves);
  const isListed = LISTED_IN_FULL.includes(slot) && rivals.length >= MAX_REASONS && !!best && said(best) < NEARLY_SAID;
  const isApart = near < (APART[slot] ?? APART_BY_DEFAULT);
  if (!isApart && (!isListed || claim.deed?.modal)) return undefined;
  const isThing =
    holder.every(({ pos }) => pos === 'n') || rivals.every(({ fact }) => kindOf(fact.subject.id) === 'activity');
  if (!isThing || rivals.length < (WELL_KNOWN[slot] ?? Infinity)) return undefined;
  const typical = topK(rivals, MAX_REASONS, ({ fact }) => fact.score * fact.typicality).map(({ fact }) => fact);
  return speaksAgainst(
    slot === 'deed' || slot === 'need' || slot === 'effect' || !isApart ? TRUST.typical : TRUST.atypical,
    typical,
  );
}
