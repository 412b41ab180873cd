import type { Clause } from '../clause.js';
import type { Token } from '../sentence.js';
import { ANIMACY, CERTAIN_GENDER, type Noun } from './nouns.js';
import type { Pronoun } from './pronouns.js';

export const ROLE = {
  other: 0,
  subject: 1,
  passiveSubject: 2,
  object: 3,
  indirect: 4,
  oblique: 5,
  possessor: 6,
  modifier: 7,
  apposition: 8,
  predicate: 9,
  conjunct: 10,
  compound: 11,
  vocative: 12,
  expletive: 13,
} as const;

/** How a phrase introduces its referent. */
export const FORM = {
  bare: 0,
  indefinite: 1,
  definite: 2,
  demonstrative: 3,
  possessed: 4,
  quantified: 5,
  pronoun: 6,
  coordination: 7,
  personName: 8,
  organisationName: 9,
  placeName: 10,
  otherName: 11,
} as const;

/** What the mentions that have been linked so far say of their referent. */
export class Entity {
  mentions = 0;
  subjects = 0;
  /** The last pronoun that was used for it, as a `PERSON`, or 0. */
  person = 0;
  /** The log-odds of "he" over "she". */
  gender = 0;
  animacy: number = ANIMACY.unknown;
  /** The last common noun that was used for it. */
  noun: Noun | undefined = undefined;
  named = false;

  constructor(readonly first: Mention) {}

  add(mention: Mention): void {
    mention.entity = this;
    this.mentions++;
    if (mention.isSubject) this.subjects++;
    if (mention.pronoun) this.person = mention.pronoun.person;
    // A surname on its own must not overrule the first name that came with it.
    if (this.gender === 0 || Math.abs(mention.gender) === CERTAIN_GENDER) this.gender = mention.gender;
    if (this.animacy === ANIMACY.unknown) this.animacy = mention.animacy;
    if (mention.name) this.named = true;
    else this.noun = mention.noun ?? this.noun;
  }
}

/** A noun phrase, known by its head. */
export class Mention {
  role: number = ROLE.other;
  /** The role of the phrase that it is part of: of "a cup" for "flour" in "a cup of flour". */
  outerRole: number = ROLE.other;
  form: number = FORM.bare;
  plural = false;
  animacy: number = ANIMACY.unknown;
  gender = 0;
  pronoun: Pronoun | undefined = undefined;
  noun: Noun | undefined = undefined;
  /** The hashes of a proper name's words, without its titles. */
  name: number[] | undefined = undefined;
  /** The hash of its preposition, or 0. */
  preposition = 0;
  /** The hash of its adjectives and compounds, or 0. */
  modifiers = 0;
  /** Whether a phrase or clause after it narrows it: "the lid of the jar". */
  narrowed = false;
  /** For "a fruit" in "a lemon is a fruit", the subject. */
  classifies: Mention | undefined = undefined;
  /** The nearest clause at or above it. */
  clause: Clause | undefined = undefined;
  /** Its place among the mentions of its document. */
  order = 0;
  /** The number of the quotation that holds it, from 1, or 0 in narration. */
  quotation = 0;
  entity: Entity = new Entity(this);

  constructor(
    readonly tokens: readonly Token[],
    readonly sentence: number,
    readonly token: number,
  ) {}

  get isSubject(): boolean {
    return this.role === ROLE.subject || this.role === ROLE.passiveSubject;
  }

  /** The index of the word that it depends on, or -1. */
  get governor(): number {
    return this.tokens[this.token].head;
  }
}
