// Names the activities that a clause tells of.

import { wordSet } from '../../../src/core/collections.js';
import type { DocumentKind } from '../../../src/core/document.js';
import type { Clause } from '../../../src/language/clause.js';
import type { Tree } from '../../../src/language/clauses/tree.js';
import type { WeightedSense } from '../../../src/language/sentence.js';
import { type ActivityParts, activityName, objectName, PARTICLES } from '../../../src/lexicon/activity-phrase.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Mention } from '../../mining/mentions.js';
import { UNNAMED } from '../statements.js';
import { type Nouns, narrow } from './nouns.js';
import { fitsOf } from './role-types.js';

export interface Event extends ActivityParts {
  name: string;
  verbSenses: readonly WeightedSense[];
  objectSenses: readonly WeightedSense[];
  /** The token of the object, or -1. */
  objectHead: number;
  sentence: number;
  clause: Clause;
}

/** Verbs of being, thinking and wanting, which name nothing that one does. */
const NO_ACTIVITY = wordSet(
  'be seem appear become remain belong consist contain include involve mean exist occur happen resemble lack require ' +
    'know think believe suppose want wish need like love hate hope decide realize realise understand feel consider ' +
    'reply exclaim remark let allow cause tend relate depend refer denote characterize base own notice regard ' +
    'continue manage proceed represent indicate constitute comprise possess situate',
);
/** Verbs that say too little without an object or a particle. */
export const LIGHT_VERBS = wordSet(
  'go come get take make do have give put set keep turn look see show find use say tell ask bring hold leave start ' +
    'begin finish try add place call pick pull move pass provide form follow',
);
/** An object straight after one of these is a misparse. */
const INTRANSITIVE = wordSet('go come rise fall arrive sit lie stay look listen wait talk');
const PREPOSITIONS = wordSet('to into in on onto at for through up down off from over across with under around along');
const CARRIED_OUT = wordSet('have need decide use');
const SIMPLE_MODALS = wordSet('can will should must');
/** Where a present tense or an order tells how things are done. */
const INSTRUCTIVE: ReadonlySet<DocumentKind> = new Set(['howto', 'generic', 'definition', 'prose']);

/** Whether the text presents what the clause says as done, on one occasion or as a rule. */
export function isTold(tree: Tree, clause: Clause, parent: Clause | undefined, kind: DocumentKind): boolean {
  // "Went fishing" is told by its first verb.
  if (
    clause.negated ||
    (parent?.verb === 'go' &&
      tree.tokens[clause.predicate].xpos === 'VBG' &&
      tree.tokens[clause.predicate].deprel === 'xcomp')
  )
    return false;
  // "A boy wrapped in a blanket" shows a state.
  if (clause.passive && clause.tense === 'none' && (kind === 'caption' || kind === 'screenplay')) return false;
  if (clause.imperative) return clause.context === null && INSTRUCTIVE.has(kind);
  if (clause.context === null) return clause.modal === '' || (SIMPLE_MODALS.has(clause.modal) && INSTRUCTIVE.has(kind));
  if (clause.context !== 'hypothetical' || !clause.marker.endsWith('to') || parent?.negated || parent?.context)
    return false;
  // Who "had to cut the bread", or "took a knife to cut it", is taken to have cut it. Who wanted to is not.
  const isPurpose = tree.tokens[clause.predicate].deprel === 'advcl' && parent?.copular === false;
  return kind === 'definition' || isPurpose || (parent !== undefined && CARRIED_OUT.has(parent.verb));
}

export class EventReader {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly nouns: Nouns,
  ) {}

  /** One event for each object. "She swam in the lake" is both "swim in lake" and, second, "swim". */
  read(tree: Tree, sentence: number, clause: Clause): Event[] {
    const { verb, predicate } = clause;
    if (clause.copular || NO_ACTIVITY.has(verb) || !this.lexicon.has(verb, 'v')) return [];
    // "Is seen riding", "using a knife" and "used a knife to cut" only frame another verb, and "is done" is a state.
    const frames =
      verb === 'use'
        ? clause.parent >= 0 ||
          clause.passive ||
          tree.child(predicate, 'advcl') >= 0 ||
          tree.child(predicate, 'xcomp') >= 0
        : clause.passive && /^(see|show|do)$/.test(verb);
    if (frames) return [];
    const event = (link: string, object: Mention | string, objectHead = -1): Event => {
      const { word, senses } = typeof object === 'string' ? { word: object, senses: [] } : this.named(object);
      const name = activityName({ verb, link, object: word });
      return {
        verb,
        link,
        object: word,
        name,
        verbSenses: tree.tokens[predicate].senses,
        objectSenses: senses,
        objectHead,
        sentence,
        clause,
      };
    };
    const particle = particleOf(tree, clause);
    const objects = clause.arguments.filter(({ role }) => role === 'object');
    if (objects.length > 0) {
      if (particle === '' && INTRANSITIVE.has(verb)) return [];
      return objects.flatMap(({ head }) => {
        const noun = this.nouns.kind({ sentence, token: head });
        if (!noun) return LIGHT_VERBS.has(verb) && !particle ? [] : event(particle, UNNAMED);
        return this.isActivityWith(verb, noun) ? event(particle, noun, head) : [];
      });
    }
    const complement = clause.arguments.find(({ role }) => role === 'clause' || role === 'complement');
    if (complement) {
      const { form, xpos } = tree.tokens[complement.head];
      const word = form.toLowerCase();
      // "Go fishing".
      if (verb === 'go' && xpos === 'VBG') return this.lexicon.has(word, 'n') ? [event('', word, complement.head)] : [];
      if (LIGHT_VERBS.has(verb) || complement.role === 'complement') return [];
    }
    const bare = verb !== 'have' && (particle !== '' || !LIGHT_VERBS.has(verb)) ? [event(particle, '')] : [];
    const phrase = clause.arguments.find(({ role, head }) => role === 'oblique' && head > predicate);
    const noun =
      phrase &&
      (PREPOSITIONS.has(phrase.preposition) || phrase.preposition === 'out of') &&
      this.nouns.kind({ sentence, token: phrase.head });
    if (!noun || verb === 'have' || narrow(noun, fitsOf(this.lexicon).period, 0.5)) return bare;
    return [event(phrase.preposition, noun, phrase.head), ...bare];
  }

  /** One has lunch or has a party; to have a car is to do nothing. */
  private isActivityWith(verb: string, noun: Mention): boolean {
    return verb !== 'have' || narrow(noun, fitsOf(this.lexicon).had, 0.5) !== undefined;
  }

  private named(noun: Mention): Mention {
    const word = objectName(this.lexicon, noun.word);
    if (word === noun.word) return noun;
    const kinds = this.lexicon.senses(word, 'n');
    const senses = noun.senses.map(({ synset, probability }) => ({
      synset: kinds.find((kind) => this.lexicon.isA(synset, kind)) ?? synset,
      probability,
    }));
    return { word, senses };
  }
}

/** The parser often takes a particle for an adverb: "put it away", "sit down". */
function particleOf(tree: Tree, clause: Clause): string {
  if (clause.particle) return PARTICLES.has(clause.particle) ? clause.particle : '';
  const adverb = tree
    .children(clause.predicate, 'advmod')
    .find((word) => word > clause.predicate && PARTICLES.has(tree.tokens[word].lemma));
  return adverb === undefined ? '' : tree.tokens[adverb].lemma;
}
