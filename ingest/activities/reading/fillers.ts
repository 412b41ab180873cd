// Finds who does an activity, with what, where and when.

import { wordSet } from '../../../src/core/collections.js';
import type { RoleRelation } from '../../../src/core/relations.js';
import type { Clause } from '../../../src/language/clause.js';
import type { Tree } from '../../../src/language/clauses/tree.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Mention } from '../../mining/mentions.js';
import type { Event } from './events.js';
import { type Nouns, narrow, usualSenses } from './nouns.js';
import { fitsOf } from './role-types.js';

export interface Filler extends Mention {
  role: RoleRelation;
  weight: number;
}

const PLACING = wordSet('in at on inside within upon near by under beside along across around outside aboard through');
const TIMING = wordSet('in at on during by throughout');
/** "For dinner" tells when, but "for the winter" tells why. */
const AROUND_A_MEAL = wordSet('for after before');
const MOVING = wordSet('to into onto from off over towards toward up down');
const MEANS = wordSet('with using');
/** These date an event from the moment of speaking, or give its length. */
const NO_TYPICAL_TIME = wordSet(
  'today yesterday tomorrow tonight past future century decade date life age beginning start',
);
/** The parser may be right that the phrase belongs to the object, as in "the book on the table". */
const ON_OBJECT_WEIGHT = 0.5;
const DEFINITION_WEIGHT = 3;

export class FillerReader {
  private readonly fits: ReturnType<typeof fitsOf>;
  private readonly person: Mention;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly nouns: Nouns,
  ) {
    this.fits = fitsOf(lexicon);
    this.person = this.usual('person') as Mention;
  }

  /** `parent` is the clause that embeds the event's. */
  read(tree: Tree, event: Event, parent: Clause | undefined): Filler[] {
    const { clause, sentence, objectHead } = event;
    const fillers: Filler[] = [];
    const add = (filler: Omit<Filler, 'weight'> | undefined, weight = 1): void => {
      if (filler && filler.word !== event.object) fillers.push({ ...filler, weight });
    };
    const kind = (token: number): Mention | undefined => this.nouns.kind({ sentence, token });
    for (const { role, head, preposition } of clause.arguments) {
      if (role === 'subject') add(this.subject(kind(head), this.nouns.isPerson({ sentence, token: head }), clause));
      else if (role === 'indirect') add(as('hasParticipant', kind(head), this.fits.living));
      else if (role === 'oblique' && head !== objectHead) add(this.oblique(tree, head, kind(head), preposition));
    }
    // The parser often hangs the place on the nearest noun: "ate soup with noodles in the kitchen".
    const hosts = [
      objectHead,
      ...clause.arguments.filter(({ preposition }) => preposition === 'with').map(({ head }) => head),
    ].filter((word) => word >= 0);
    const hung = hosts.flatMap((host) => tree.children(host, 'nmod'));
    for (const word of [
      ...hung,
      ...hung.flatMap((host) => (tree.marking(host, 'case') === 'with' ? tree.children(host, 'nmod') : [])),
    ]) {
      const filler = this.oblique(tree, word, kind(word), tree.marking(word, 'case'));
      if (filler?.role !== 'hasParticipant' && tree.tokens[word].deprel === 'nmod') add(filler, ON_OBJECT_WEIGHT);
    }
    // "She used a knife to cut it", "she cut it using a knife".
    const means =
      parent?.verb === 'use' && (clause.marker === 'to' || clause.marker === 'for')
        ? parent.arguments.filter(({ role }) => role === 'object').map(({ head }) => head)
        : [];
    for (const word of tree.children(clause.predicate, 'advcl'))
      if (tree.tokens[word].lemma === 'use') means.push(...tree.children(word, 'obj'));
    for (const word of means) add(as('hasInstrument', kind(word), this.fits.instrument));
    // "She went to the bakery to buy bread", "she went to the bakery and bought bread".
    if (parent?.verb === 'go' && parent.predicate === tree.tokens[clause.predicate].head) {
      for (const { head, preposition } of parent.arguments)
        if (/^(in)?to$/.test(preposition)) add(as('hasLocation', kind(head), this.fits.place));
    }
    return fillers;
  }

  /** The role of a dictionary's headword in the activity that defines it: "baker: someone who bakes bread". */
  defined(headword: Mention, { clause }: Event, genus: readonly number[]): Filler | undefined {
    const own = clause.arguments.find(({ head }) => genus.includes(head));
    // "A tool with a blade for cutting wood", "a tool used to cut wood".
    const isPurpose = /^(for|to|in)$/.test(clause.marker);
    if (own?.role === 'object' || (!own && !isPurpose)) return undefined;
    const filler =
      (own?.role === 'subject' && !isPurpose ? as('hasAgent', headword, this.fits.agent) : undefined) ??
      as('hasInstrument', headword, (synset) => this.fits.instrument(synset) && !this.fits.place(synset)) ??
      as('hasLocation', headword, this.fits.place);
    return filler && { ...filler, weight: DEFINITION_WEIGHT };
  }

  /** The place that a scene's heading names: its last one or two words. */
  setting(place: string): Omit<Filler, 'weight'> | undefined {
    const words = place.split(' ');
    const noun = this.usual(words.slice(-2).join(' ')) ?? this.usual(words.at(-1) ?? '');
    return as('hasLocation', noun, this.fits.place);
  }

  timeOfDay(time: string): Omit<Filler, 'weight'> | undefined {
    return as('hasTime', this.usual(time === 'day' ? 'daytime' : time), this.fits.period);
  }

  private usual(form: string): Mention | undefined {
    const [word] = this.lexicon.baseForms(form, 'n');
    return word === undefined ? undefined : usualSenses(this.lexicon, word, 'n');
  }

  private subject(noun: Mention | undefined, isPerson: boolean, clause: Clause): Omit<Filler, 'weight'> | undefined {
    const agent =
      as('hasAgent', noun, this.fits.agent, 0.4) ??
      (isPerson ? { ...this.person, role: 'hasAgent' as const } : undefined);
    if (agent || !clause.passive) return agent;
    // "Mended by the river", "cut by a knife".
    return as('hasLocation', noun, this.fits.place) ?? as('hasInstrument', noun, this.fits.instrument);
  }

  private oblique(
    tree: Tree,
    head: number,
    noun: Mention | undefined,
    preposition: string,
  ): Omit<Filler, 'weight'> | undefined {
    if (!noun) return undefined;
    const { fits } = this;
    if (narrow(noun, fits.period, 0.5)) {
      // "One day" and "that day" say nothing; "by day" does.
      const telling =
        !NO_TYPICAL_TIME.has(noun.word) && (noun.word !== 'day' || preposition === 'by' || preposition === 'during');
      const dates = (TIMING.has(preposition) || preposition === '') && tree.child(head, 'nummod') < 0;
      return telling && dates ? as('hasTime', noun, fits.period) : undefined;
    }
    const occasion =
      TIMING.has(preposition) || AROUND_A_MEAL.has(preposition) ? as('hasTime', noun, fits.occasion, 0.4) : undefined;
    if (occasion) return occasion;
    if (preposition === 'during') return as('hasTime', noun, (synset) => !fits.concrete(synset));
    if (MEANS.has(preposition))
      return (
        as('hasParticipant', noun, fits.living, 0.5) ??
        as('hasInstrument', noun, fits.instrument, 0.4) ??
        as('hasParticipant', noun, fits.concrete)
      );
    if (preposition === 'by' && tree.child(head, 'det') < 0) return as('hasInstrument', noun, fits.instrument);
    const location = PLACING.has(preposition)
      ? as('hasLocation', noun, (synset) => fits.place(synset) || fits.surface(synset))
      : undefined;
    const involved =
      PLACING.has(preposition) || MOVING.has(preposition) || preposition === 'for' || preposition === 'out of';
    return location ?? (involved ? as('hasParticipant', noun, fits.concrete, 0.5) : undefined);
  }
}

function as(
  role: RoleRelation,
  noun: Mention | undefined,
  fits: (synset: number) => boolean,
  least?: number,
): Omit<Filler, 'weight'> | undefined {
  const fitting = noun && narrow(noun, fits, least);
  return fitting && { ...fitting, role };
}
