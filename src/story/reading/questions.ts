// Reads a statement or a question as claims about the story.
import type { Clause } from '../../language/clause.js';
import { timeClauses } from '../../language/timing.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { type Act, type Entity, isActor, isCalled, isFixed, isMovable } from '../knowledge/world.js';
import { type Frame, frameOf, isPartOfParent } from './frames.js';
import type { Uninverted } from './inversion.js';
import { type Meaning, meaningsOf } from './meaning.js';
import { type Mentions, type Referent, sure } from './mentions.js';
import { checkAsserted, timeOf } from './narrative.js';
import { isStative } from './schedule.js';
import { type Line, NotUnderstood } from './text.js';
import type { TimePhrase } from './times.js';

/** It matches where all the acts of any one meaning do. */
export type Pattern = Meaning[];

export type When =
  | { kind: 'ever' | 'start' | 'end' }
  | { kind: 'dated'; time: TimePhrase }
  | { kind: 'before' | 'after' | 'when'; anchor: Pattern }
  /** "Where was she before the school?" */
  | { kind: 'arrival'; side: 'before' | 'after'; place: Entity };

export interface Claim {
  pattern: Pattern;
  when: When;
  negated: boolean;
}

export type Question =
  | { asks: 'whether'; claims: Claim[] }
  | { asks: 'consistency'; consistent: boolean }
  | { asks: 'where'; claim: Claim; thing: Entity }
  | { asks: 'who' | 'what' | 'how many'; candidates: { entity: Entity; claim: Claim }[] };

const ABOUT_THE_STORY =
  /^the story (?:is |does )?(not )?(?:(contradicts? itself|inconsistent|contradictory)|consistent)\.$/i;
/** "How many things" names no kind. */
const ANY_THING = /^(thing|object|item)$/;
const ANY_PERSON = /^(person|people)$/;

export function claimsOf(question: Question): Claim[] {
  if (question.asks === 'consistency') return [];
  if (question.asks === 'whether') return question.claims;
  return question.asks === 'where' ? [question.claim] : question.candidates.map(({ claim }) => claim);
}

export const isAboutTheEnd = (question: Question): boolean =>
  claimsOf(question).every(({ when }) => when.kind === 'end');

export class QuestionReader {
  private readonly lastPlace?: Entity;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly mentions: Mentions,
    /** Those that take part in the story's events. */
    private readonly players: Entity[],
  ) {
    mentions.cast.asking = true;
    this.lastPlace = mentions.place;
  }

  read(asked: Uninverted): Question {
    this.mentions.place = this.lastPlace;
    const { line, asks } = asked;
    const about = ABOUT_THE_STORY.exec(line.text);
    if (about) return { asks: 'consistency', consistent: Boolean(about[1]) === Boolean(about[2]) };
    if (asks !== 'whether' && asks !== 'where' && asks !== 'who' && asks !== 'what' && asks !== 'how many')
      throw new NotUnderstood(`the theory has nothing for "${asks}"`);
    this.mentions.lines = [line];
    const clauses = line.clauses.filter(
      (clause) => !isPartOfParent(line, clause) && !(clause.context === 'hypothetical' && clause.parent >= 0),
    );
    const isAnchor = ({ marker, parent }: Clause): boolean => parent >= 0 && marker !== '';
    const [anchors, mains] = [clauses.filter(isAnchor), clauses.filter((clause) => !isAnchor(clause))];
    if (mains.length === 0) throw new NotUnderstood('it has no verb');
    if (anchors.length > 1 || (mains.length > 1 && asks !== 'whether'))
      throw new NotUnderstood('it has too many clauses');
    if (mains.some(({ predicate }) => line.tokens[line.tree.child(predicate, 'cc')]?.lemma === 'or'))
      throw new NotUnderstood('it offers a choice of clauses');
    const frames = mains.map((clause) => this.frame(line, clause));
    const timed = (at: number, pattern: Pattern): Claim => ({
      pattern,
      when: this.when(line, mains[at], frames[at], pattern, anchors[0]),
      negated: mains[at].negated,
    });
    if (asks === 'where') return this.where(frames[0], (pattern) => timed(0, pattern));
    if (asks !== 'whether')
      return {
        asks,
        candidates: this.candidates(asked, line, frames[0]).map(({ entity, pattern }) => ({
          entity,
          claim: timed(0, pattern),
        })),
      };
    const claims = frames.map((frame, at) => timed(at, this.pattern(frame)));
    if (claims.length === 1 || !claims.every(({ pattern, negated }) => isStative({ meanings: pattern }) && !negated))
      return { asks: 'whether', claims };
    // "Was both open and closed" is said of one time.
    const acts = claims.flatMap(({ pattern }) => pattern[0].acts);
    const { when } = claims.find((claim) => claim.when.kind !== 'ever') ?? claims[0];
    return { asks: 'whether', claims: [{ pattern: [{ acts, probability: 1 }], when, negated: false }] };
  }

  private frame(line: Line, clause: Clause): Frame {
    checkAsserted(line, clause, this.lexicon);
    const frame = frameOf(this.lexicon, this.mentions, line, clause);
    if (frame.noun || (frame.verb === 'be' && !frame.attribute && frame.phrases.length === 0))
      throw new NotUnderstood('it names no state or place');
    this.mentions.place = frame.subject.map(([best]) => best.entities[0]).find(isFixed) ?? this.mentions.place;
    if (frame.verb === 'do' || frame.verb === 'happen') throw new NotUnderstood('it names no action');
    return frame;
  }

  /** Takes "before the school" for a time, and leaves the rest. */
  private pattern(frame: Frame): Pattern {
    const phrases = frame.phrases.filter(({ preposition }) => !/^(before|after)$/.test(preposition));
    const meanings = meaningsOf(this.lexicon, { ...frame, phrases });
    // A doubtful pronoun or verb must not make a statement true, so only the likeliest meanings count.
    return meanings.filter(({ probability }) => probability >= meanings[0].probability / 2);
  }

  private when(line: Line, clause: Clause, frame: Frame, pattern: Pattern, anchor?: Clause): When {
    if (anchor) {
      const kind = timeClauses(line.tree, line.clauses, line.number).get(anchor.predicate)?.tie;
      if ((kind !== 'before' && kind !== 'after' && kind !== 'when') || anchor.negated)
        throw new NotUnderstood(`a clause with "${anchor.marker}" is not judged`);
      return { kind, anchor: this.pattern(this.frame(line, anchor)) };
    }
    const stative = isStative({ meanings: pattern });
    const phrase = frame.phrases.find(({ preposition }) => /^(before|after)$/.test(preposition));
    if (phrase) {
      const [place] = phrase.filler[0][0].entities;
      if (!stative || place.sort === 'abstract')
        throw new NotUnderstood(`it is not clear when "${phrase.preposition} ${place.label}" is`);
      return { kind: 'arrival', side: phrase.preposition as 'before' | 'after', place };
    }
    const time = timeOf(line, clause);
    if (time) return time.edge ? { kind: stative ? time.edge : 'ever' } : { kind: 'dated', time };
    const isPerfect = line.tree.children(clause.predicate, 'aux').some((word) => line.tokens[word].lemma === 'have');
    return { kind: stative && clause.tense === 'present' && !isPerfect ? 'end' : 'ever' };
  }

  private where(frame: Frame, timed: (pattern: Pattern) => Claim): Question {
    const phrases = frame.phrases.filter(({ filler }) => !filler[0][0].entities[0].indefinite);
    const claim = timed(this.pattern({ ...frame, phrases }));
    const [act] = claim.pattern[0].acts;
    const placesObject = (each: Act): boolean =>
      /^(put|leave|drop|hide|place|take|bring|carry|throw|send|keep)\b/.test(each.verb);
    const thing = act.object && isMovable(act.object) && placesObject(act) ? act.object : (act.subject ?? act.object);
    if (!thing || claim.negated || claim.pattern[0].acts.length > 1)
      throw new NotUnderstood('it does not ask for the place of one thing');
    return { asks: 'where', claim, thing };
  }

  /** The question once for each entity that could answer it. */
  private candidates(
    { asks, gap, focus }: Uninverted,
    line: Line,
    frame: Frame,
  ): { entity: Entity; pattern: Pattern }[] {
    const noun = focus.at(-1) ?? '';
    const mention = this.mentions.of(line, Math.max(0, gap));
    const mentions = [frame.subject, frame.object, ...frame.phrases.map(({ filler }) => filler)].flat();
    const named = mentions.flatMap(([best]) => best.entities);
    if (!mentions.includes(mention)) throw new NotUnderstood('it is not clear what is asked for');
    return this.players
      .filter(
        (entity) => !entity.indefinite && !named.includes(entity) && this.isA(entity, asks === 'who' ? 'person' : noun),
      )
      .map((entity) => {
        const fill = (slot: Referent[][]): Referent[][] => slot.map((each) => (each === mention ? sure(entity) : each));
        const phrases = frame.phrases.map((phrase) => ({ ...phrase, filler: fill(phrase.filler) }));
        return {
          entity,
          pattern: this.pattern({ ...frame, subject: fill(frame.subject), object: fill(frame.object), phrases }),
        };
      });
  }

  private isA(entity: Entity, noun: string): boolean {
    const { lexicon } = this;
    if (ANY_PERSON.test(noun)) return isActor(entity);
    if (noun === '') return entity.sort !== 'person';
    if (ANY_THING.test(noun)) return entity.sort !== 'person' && !isFixed(entity);
    const senses = entity.named ? [entity.synset].filter((synset) => synset >= 0) : lexicon.senses(entity.name, 'n');
    return (
      isCalled(entity, noun) ||
      senses.some((sense) => lexicon.senses(noun, 'n').some((kind) => lexicon.isA(sense, kind)))
    );
  }
}
