/** The kinds of question, each with its wordings and the places in facts where its answers stand. */
import { wordSet } from '../../core/collections.js';
import type { Relation } from '../../core/relations.js';
import { maskOf } from '../../lexicon/categories.js';

/** `property` stands for all twenty. */
type Link = Relation | 'property';

export interface Intent {
  /** Tested on the question's lemmas, from its question word on. */
  wording: RegExp;
  /** The lemmas that belong to the wording, and not to what is asked about. */
  framing?: ReadonlySet<string>;
  /** How well the object of a relation answers it, and how well the subject. */
  objects?: Partial<Record<Link, number>>;
  subjects?: Partial<Record<Link, number>>;
  /** How well a noun within an activity or a state does, if a preposition of this form leads to it. */
  within?: [preposition: RegExp, weight: number];
  /** The categories of thing that it wants. */
  wants?: number;
  /** Whether only things answer it, and no activity or state. */
  isNominal?: boolean;
}

const PLACE = /^(in|into|on|onto|at|to|from|under|inside|around|over|off|out of|down)$/;
const ANY = /^/;
const TOOLS = { hasInstrument: 1, hasParticipant: 0.6, hasPrecondition: 0.5 };

/** The first whose wording fits decides. */
export const INTENTS: Intent[] = [
  {
    wording: /^where |^(what|which) (room|place|building|shop|store) /,
    objects: { atLocation: 1, hasLocation: 1, hasInstrument: 0.35, physicalPartOf: 0.45, hasParticipant: 0.3 },
    subjects: { usedFor: 0.55 },
    within: [PLACE, 0.8],
    framing: wordSet('place come'),
    isNominal: true,
  },
  { wording: /^when |^what (time|season)/, objects: { hasTime: 1 }, framing: wordSet('time day year') },
  {
    wording: /^(who|whom|whose) |^(what|which) (person|worker|professional) /,
    objects: { hasAgent: 1, hasParticipant: 0.6 },
    subjects: { capableOf: 1, usedFor: 0.7, atLocation: 0.4 },
    within: [ANY, 0.5],
    framing: wordSet('call see job hire ask need'),
    wants: maskOf('person'),
    isNominal: true,
  },
  {
    wording: /^why |^how come |^what .*\b(reason|point) (for|of|to) \w+ing\b/,
    objects: { hasGoal: 1, hasEffect: 0.7, usedFor: 0.9, hasPrecondition: 0.45 },
    subjects: { hasStep: 0.3, hasPrecondition: 0.4, hasEffect: 0.4 },
    framing: wordSet('reason point need want'),
  },
  {
    wording: /^what .*\b(after|next)\b(?<!happen after)/,
    objects: { next: 1 },
    framing: wordSet('next come'),
  },
  { wording: /^what (do|should) \w+ do .*\bbefore\b/, subjects: { next: 1 }, objects: { hasPrecondition: 0.9 } },
  {
    wording: /^what .*\b(happen|result|effect|become|cause$)|^how .*\b(you|people|someone|i) feel\b|^what .* do to\b/,
    objects: { hasEffect: 1, capableOf: 0.6, hasGoal: 0.4, next: 0.3, evokesEmotion: 0.5 },
    framing: wordSet('happen result effect become cause feel likely long'),
  },
  {
    wording:
      /\b(make|build) (of|from|out of)$|^what .*\bmake\b.* (from|out of|of)$|^(what|which) (material|ingredient)|come from$|consist of$/,
    subjects: { substanceOf: 1, physicalPartOf: 0.3 },
    objects: { hasParticipant: 0.55, hasPrecondition: 0.5, hasInstrument: 0.3 },
    within: [/^(from|into)?$/, 0.35],
    framing: wordSet('material ingredient main consist come'),
    isNominal: true,
  },
  {
    wording: /^what .*\b(for|do)$|^what .*\b(purpose|function|job|point|use) of\b|^what .*\bdo with\b/,
    objects: { usedFor: 1, capableOf: 0.8, hasGoal: 0.7 },
    subjects: { hasInstrument: 0.75 },
    framing: wordSet('use good purpose function job point need main mean'),
  },
  {
    wording:
      /^(what|which) (colou?r|shape|texture)\b|\b(taste|smell|feel|look|sound|be .*) like$|^how .*\b(taste|smell|feel|look|sound)$/,
    objects: { property: 1 },
    framing: wordSet('color colour shape texture taste smell feel look sound'),
  },
  {
    wording: /^(what|which) .*\b(need|require|necessary|must)\b/,
    objects: { ...TOOLS, hasPrecondition: 0.9, hasParticipant: 0.7, hasStep: 0.2 },
    subjects: { usedFor: 0.9, physicalPartOf: 0.4, substanceOf: 0.25, hasEffect: 0.3 },
    within: [ANY, 0.5],
    framing: wordSet('need require necessary order able'),
  },
  {
    wording: /^how (do|can|to|should|would|could|might|be)\b|\bsteps?\b/,
    objects: { hasStep: 1, hasInstrument: 0.6 },
    subjects: { hasGoal: 0.9, hasEffect: 0.8, typeOf: 0.6, usedFor: 0.45 },
    framing: wordSet('step'),
  },
  {
    wording: /^(what|which) part\b|^what .* have$/,
    subjects: { physicalPartOf: 1 },
    objects: TOOLS,
    within: [ANY, 0.8],
    framing: wordSet('part call'),
    isNominal: true,
  },
  {
    wording: /^(what|which) /,
    objects: { ...TOOLS, hasAgent: 0.6, hasLocation: 0.45, atLocation: 0.45, physicalPartOf: 0.3 },
    subjects: { usedFor: 1, capableOf: 0.8, physicalPartOf: 0.5, atLocation: 0.55, property: 0.6, substanceOf: 0.4 },
    within: [ANY, 0.75],
    framing: wordSet('call use name help'),
    isNominal: true,
  },
];
