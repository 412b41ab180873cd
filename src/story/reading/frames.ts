// A clause as who does what to what, and where. It repairs the attachments that the parser most often gets wrong.

import { wordSet } from '../../core/collections.js';
import type { Reading } from '../../language/analysis.js';
import type { Clause } from '../../language/clause.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { namesState } from '../knowledge/states.js';
import { isFixed } from '../knowledge/world.js';
import { elidedPhrases } from './ellipsis.js';
import { type Mentions, type Referent, sure } from './mentions.js';
import { describedBy } from './naming.js';
import { BeyondTheory, type Line, NotUnderstood, readingsOf } from './text.js';

export interface Phrase<Filler> {
  preposition: string;
  filler: Filler;
  /** It stands before the verb, so it sets the scene and is no goal. */
  fronted: boolean;
  /** It has no article: "to bed". */
  bare: boolean;
  /** It is an indirect object: Ben in "bought Ben a bike". */
  receives?: boolean;
}

export interface Predication {
  verb: string;
  particle: string;
  readings: readonly Reading[];
  /** The state that the subject is in, or comes to be in. */
  attribute: string;
  topic: string;
  progressive: boolean;
}

/** Each slot lists its conjuncts, and each of those its possible referents. */
export interface Frame extends Predication {
  subject: Referent[][];
  object: Referent[][];
  phrases: Phrase<Referent[][]>[];
  /** The slot whose conjuncts are joined by "or". */
  choice?: Referent[][];
  /** "Baker" in "Tom is a baker". */
  noun: string;
}

const DIRECTIONS = wordSet('on off up down out in away inside outside');
const LINKING = wordSet('be stay remain seem look feel become get fall go turn grow');
const CHANGING = wordSet('become get fall go turn grow');
const PLACE_ADVERBS = wordSet('home upstairs downstairs');
const WEATHER = wordSet('rain snow hail drizzle sleet thunder');
const THE = wordSet('the');
const OR = wordSet('or');
const SAME = wordSet('same different');
const THAN = wordSet('than');
const PLACINGS: [RegExp, string][] = [
  [/^(in|into|inside|out of)$/, 'in'],
  [/^(on|onto|upon|off)$/, 'on'],
  [/^(under|underneath|beneath)$/, 'under'],
  [/^behind$/, 'behind'],
];
export const NOMINAL = /^(NOUN|PROPN|PRON)$/;

const goesToSleep = ({ tokens }: Line, word: number): boolean =>
  tokens[word].lemma === 'sleep' && tokens[word - 1]?.lemma === 'to' && tokens[tokens[word].head]?.lemma === 'go';

/** "Is in the school or the park" and "stayed closed" each look like two clauses, but are one. */
export function isPartOfParent(line: Line, clause: Clause): boolean {
  if (goesToSleep(line, clause.predicate)) return true;
  const { tokens, tree, clauses } = line;
  const { deprel, upos, xpos, head } = tokens[clause.predicate];
  if (deprel === 'xcomp') return xpos === 'VBN' && LINKING.has(tokens[head].lemma);
  if (deprel !== 'conj' || !clause.copular || tree.child(clause.predicate, 'cop') >= 0) return false;
  return NOMINAL.test(upos) && clauses.some(({ predicate }) => predicate === head && tree.marking(head, 'case') !== '');
}

/** "Took it out of the box" is sometimes parsed with "out" as a particle, and "next to it" with "next" as an adverb. */
export function prepositionOf({ tree, tokens }: Line, word: number): string {
  const marking = tree.marking(word, 'case');
  const before = tokens[tree.child(word, 'case') - 1]?.lemma;
  if (marking === 'of' && (before === 'out' || before === 'off')) return 'out of';
  if (marking === 'to' && (before === 'next' || before === 'close')) return 'next to';
  return marking.replace(/^(back|over|up|down) (?=.)/, '');
}

class FrameReader {
  private choice?: Referent[][];

  constructor(
    private readonly lexicon: Lexicon,
    private readonly mentions: Mentions,
    private readonly line: Line,
    private readonly clause: Clause,
  ) {}

  read(): Frame {
    const { clause, line } = this;
    const { tokens, tree } = line;
    const predicate = tokens[clause.predicate];
    const words = this.territory(clause.predicate);
    if (words.some((word) => THAN.has(tokens[word].lemma))) throw new BeyondTheory('it is a comparison');
    if (words.some((word) => tokens[word].lemma === 'place' && tree.hasWord(word, SAME)))
      throw new BeyondTheory('it is a comparison');
    if (this.isGapped(words)) throw new NotUnderstood('it leaves out a verb');
    const heads = (role: string): number[] =>
      clause.arguments.filter((each) => each.role === role).map(({ head }) => head);
    const participle = predicate.form.toLowerCase();
    const isState =
      clause.passive &&
      heads('subject').length === 0 &&
      namesState(this.lexicon, clause.verb, participle) &&
      !words.some((word) => /^(to|from|into|been|being)$/.test(tokens[word].form));
    const subject = this.slot(heads(isState ? 'object' : 'subject').filter((word) => !this.isWeather(word)));
    const homes = words.filter(
      (word) =>
        PLACE_ADVERBS.has(tokens[word].lemma) &&
        tree.child(word, 'case') < 0 &&
        tree.child(word, 'det') < 0 &&
        tree.child(word, 'nmod:poss') < 0 &&
        clause.verb !== 'leave',
    );
    const objects = isState
      ? []
      : heads('object').filter((word) => !homes.includes(word) && tokens[word].upos !== 'ADJ');
    const object = this.slot(objects, subject);
    const phrases = [
      ...(heads('indirect').length > 0 ? [this.phrase('to', heads('indirect'), subject, true)] : []),
      ...homes.map((word) => this.phrase(/^(be|stay|remain)$/.test(clause.verb) ? 'at' : 'to', [word], subject)),
      ...this.prepositional(words, subject, [...heads('subject'), ...objects]),
    ];
    const attribute = isState ? participle : objects.length === 0 ? this.attribute(phrases.length > 0) : '';
    const adverb = tree.dependents[clause.predicate].find(
      (word) => DIRECTIONS.has(tokens[word].lemma) && /^(advmod|obl|compound:prt)$/.test(tokens[word].deprel),
    );
    const particle = attribute || adverb === undefined ? '' : tokens[adverb].lemma;
    const elided = elidedPhrases(this.mentions, line, clause, { particle, object, phrases });
    const isNominal =
      clause.copular &&
      NOMINAL.test(predicate.upos) &&
      tree.marking(clause.predicate, 'case') === '' &&
      homes.length === 0;
    const verb = attribute ? (CHANGING.has(clause.verb) && !isState ? 'become' : 'be') : clause.verb;
    return {
      verb,
      particle: elided.length > 0 ? '' : particle,
      readings: verb === 'be' || verb === 'become' ? [] : readingsOf(line, clause),
      attribute,
      topic: attribute ? '' : this.topic(),
      progressive: predicate.xpos === 'VBG' && tree.child(clause.predicate, 'aux') >= 0,
      subject,
      object,
      phrases: [...elided, ...phrases],
      choice: this.choice,
      noun: isNominal ? predicate.lemma.toLowerCase() : '',
    };
  }

  /** The words of the clause in order, without those of the clauses inside it. */
  private territory(word: number): number[] {
    const { tree, clauses } = this.line;
    const isOwn = (each: number): boolean =>
      !clauses.some((other) => other.predicate === each && !isPartOfParent(this.line, other));
    return [word, ...tree.dependents[word].filter(isOwn).flatMap((each) => this.territory(each))].sort((a, b) => a - b);
  }

  /** "Stood on his head" and "went on foot" name no place. */
  private isPosture(word: number): boolean {
    const { lexicon } = this;
    const [sense = -1] = lexicon.senses(this.line.tokens[word].lemma, 'n');
    const isHandled = this.clause.passive || this.clause.arguments.some(({ role }) => role === 'object');
    return !isHandled && sense >= 0 && lexicon.lexname(sense) === 'noun.body' && !this.line.tree.hasWord(word, THE);
  }

  /** The subject of "it rained" stands for nothing. */
  private isWeather(subject: number): boolean {
    return this.line.tokens[subject].lemma === 'it' && WEATHER.has(this.clause.verb);
  }

  /** "Put the ring in the box and the box in the safe." */
  private isGapped(words: number[]): boolean {
    const { tokens, tree } = this.line;
    return words.some((word) => {
      const { deprel, head } = tokens[word];
      const followsPhrase =
        deprel === 'cc' && word > this.clause.predicate && word > 0 && tree.child(word - 1, 'case') >= 0;
      return (
        followsPhrase &&
        tree.child(head, 'case') < 0 &&
        words.includes(head + 1) &&
        /^(in|into|on|onto|to)$/.test(tokens[head + 1].lemma)
      );
    });
  }

  private slot(heads: number[], subject: Referent[][] = []): Referent[][] {
    const { line } = this;
    const slot = heads
      .filter((head) => !heads.includes(describedBy(line, head)))
      .map((head) => {
        const referents = this.mentions.of(line, head, subject[0]?.[0].entities[0]);
        const { form } = line.tokens[head];
        const Fault = /^(he|she|they|him|her|them)$/i.test(form) ? NotUnderstood : BeyondTheory;
        if (referents.length === 0) throw new Fault(`it is not clear what "${form}" stands for`);
        return referents;
      });
    if (heads.slice(1).some((head) => line.tree.hasWord(head, OR))) this.choice = slot;
    return slot;
  }

  private phrase(preposition: string, heads: number[], subject: Referent[][], receives = false): Phrase<Referent[][]> {
    const fronted = heads[0] < this.clause.predicate && !this.clause.copular && preposition !== 'to';
    const filler = this.slot(heads, subject);
    const placing = PLACINGS.find(([pattern]) => pattern.test(preposition))?.[1];
    for (const entity of filler.flatMap(([best]) => best.entities))
      entity.preposition = this.mentions.cast.asking
        ? (entity.preposition ?? placing)
        : (placing ?? entity.preposition);
    return { preposition, filler, fronted, receives, bare: this.line.tree.dependents[heads[0]].length === 1 };
  }

  /** Every phrase with a preposition, wherever the parser has hung it, and "there", "ashore" and "on board". */
  private prepositional(words: number[], subject: Referent[][], core: number[]): Phrase<Referent[][]>[] {
    const { tokens, tree } = this.line;
    return words.flatMap((word) => {
      const { upos, lemma, deprel, head, ner } = tokens[word];
      const { place } = this.mentions;
      if (lemma === 'there' && (deprel !== 'expl' || tokens[word + 1]?.deprel === 'nsubj')) {
        // With no verb of motion it only repeats where the subject is, which may not be the last place named.
        const moves = /^(go|come|get|arrive|be|walk|run|drive|take|bring|carry|put)$/.test(this.clause.verb);
        const isGoal =
          (this.clause.verb === 'put' && place !== undefined && !isFixed(place)) ||
          !this.clause.arguments.some(({ role }) => role === 'object' || role === 'oblique');
        const filler = place && [sure(place)];
        // "There he sold the map" sets the scene.
        if (filler && isFixed(place) && word === words[0])
          return [{ preposition: 'in', filler, fronted: true, bare: false }];
        return filler && moves && isGoal
          ? [{ preposition: isFixed(place) ? 'at' : 'in', filler, fronted: false, bare: false }]
          : [];
      }
      const marking = tree.marking(word, 'case');
      const { vehicle } = this.mentions;
      if (vehicle && (lemma === 'ashore' || (lemma === 'board' && tokens[word - 1].lemma === 'on')))
        return [
          { preposition: lemma === 'ashore' ? 'off' : 'on', filler: [sure(vehicle)], fronted: false, bare: true },
        ];
      if (
        !NOMINAL.test(upos) ||
        !marking ||
        core.includes(word) ||
        goesToSleep(this.line, word) ||
        ner.endsWith('TIME') ||
        /^(that|this|which)$/.test(lemma)
      )
        return [];
      if (deprel === 'conj' && words.includes(head) && tree.marking(head, 'case')) return [];
      const preposition = prepositionOf(this.line, word);
      if (preposition === 'of' || (preposition === 'on' && this.isPosture(word))) return [];
      const conjuncts = tree
        .children(word, 'conj')
        .filter((each) => words.includes(each) && NOMINAL.test(tokens[each].upos));
      const own = [word, ...conjuncts].filter((each) => !this.clause.pairing?.others.includes(each));
      return [this.phrase(preposition, own, subject)];
    });
  }

  private attribute(hasPhrases: boolean): string {
    const { clause } = this;
    const { tokens, tree } = this.line;
    if (!LINKING.has(clause.verb)) return '';
    if (tree.dependents[clause.predicate].some((word) => goesToSleep(this.line, word))) return 'asleep';
    const candidates = clause.copular
      ? [clause.predicate]
      : tree.dependents[clause.predicate].filter((word) => word > clause.predicate);
    const word = candidates.find((each) => {
      const { upos, xpos, lemma, deprel } = tokens[each];
      if (/^(on|off)$/.test(lemma)) return /^(be|stay|remain)$/.test(clause.verb) && !(hasPhrases && deprel === 'case');
      if (lemma === 'out') return clause.verb === 'be' && !hasPhrases;
      if (/^(asleep|awake)$/.test(lemma)) return true;
      return (upos === 'ADJ' || (xpos === 'VBN' && deprel === 'xcomp')) && tree.child(each, 'case') < 0;
    });
    if (word !== undefined && tree.children(word, 'conj').some((each) => tree.hasWord(each, OR)))
      throw new BeyondTheory('it leaves a choice of states');
    return word === undefined ? '' : tokens[word].form.toLowerCase();
  }

  private topic(): string {
    const { tokens, tree } = this.line;
    const complements = this.clause.arguments.filter(
      ({ role }) => role === 'clause' || (role === 'complement' && !this.clause.copular),
    );
    const gist = (word: number): number[] => [
      word,
      ...tree.dependents[word].filter((each) => /^(obj|obl|nsubj)/.test(tokens[each].deprel)),
    ];
    return complements.flatMap(({ head }) => gist(head).map((word) => tokens[word].lemma)).join(' ');
  }
}

export const frameOf = (lexicon: Lexicon, mentions: Mentions, line: Line, clause: Clause): Frame =>
  new FrameReader(lexicon, mentions, line, clause).read();
