// Observes activities, their roles and their order, after Knowlywood (Tandon, de Melo, De and Weikum 2015).

import type { Visual } from '../../src/core/activity.js';
import { wordSet } from '../../src/core/collections.js';
import type { Span } from '../../src/core/document.js';
import type { Analysis } from '../../src/language/analysis.js';
import type { Clause } from '../../src/language/clause.js';
import { timeClauses } from '../../src/language/timing.js';
import { type ActivityParts, activityName, objectName, readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { genusOf } from '../mining/definitions.js';
import type { Mention } from '../mining/mentions.js';
import type { Observation, Observe } from '../mining/miner.js';
import { type SentenceView, viewsOf } from '../mining/sentence-view.js';
import { type Event, EventReader, isTold } from './reading/events.js';
import { type Filler, FillerReader } from './reading/fillers.js';
import { Nouns, usualSenses, VAGUE_NOUNS } from './reading/nouns.js';
import { type Passage, passagesOf } from './reading/passages.js';
import { successions, type TimedEvent } from './reading/sequence.js';
import { traitsOf } from './reading/traits.js';
import { type Kind, UNNAMED, writeEpisode } from './statements.js';

/** "I decided to bake a cake", this early in an account, says what it is about. */
const OPENING_SENTENCES = 3;
const INTENDING = wordSet('decide want need have plan go like time ask learn');
/** A scene's heading holds for all that happens in it, much of which could happen anywhere. */
const SETTING_WEIGHT = 0.3;

/** What a mention weighs where the activity is only named, and where it is a step of someone's routine. */
const NAMING_WEIGHT = 0.1;
const ACCOUNT_WEIGHT = 3;

const word = (name: string): Mention => ({ word: name, senses: [] });

class ActivityObserver {
  readonly observations: Observation[] = [];
  private readonly views: SentenceView[];
  private readonly title: string;
  private readonly nouns: Nouns;
  private readonly events: EventReader;
  private readonly fillers: FillerReader;

  constructor(
    private readonly analysis: Analysis,
    private readonly lexicon: Lexicon,
  ) {
    this.views = viewsOf(analysis, lexicon);
    this.title = analysis.document.title?.toLowerCase() ?? '';
    this.nouns = new Nouns(analysis, lexicon, (sentence) => this.views[sentence].tree);
    this.events = new EventReader(lexicon, this.nouns);
    this.fillers = new FillerReader(lexicon, this.nouns);
  }

  observePassage(passage: Passage): void {
    const { first, end, weight, whole, scene } = passage;
    const { sentences } = this.analysis;
    const setting = scene ? [this.fillers.setting(scene.place), this.fillers.timeOfDay(scene.time)] : [];
    const background = setting.flatMap((filler) => (filler ? { ...filler, weight: SETTING_WEIGHT } : []));
    const goals = new Set(first === 0 ? this.titleGoals() : []);
    const told: TimedEvent[] = [];
    for (let number = first; number < end; number++) {
      const events = this.observeSentence(number, passage, background);
      // A title that stands in the text names the goal, which does not come before its own first step.
      if (number > 0 || goals.size === 0 || !this.opensWithTitle()) told.push(...events);
      this.observeTraits(number);
      if (whole && weight > 0 && number < OPENING_SENTENCES)
        for (const name of this.intentions(number)) goals.add(name);
    }
    told.sort((a, b) => a.time - b.time);
    const spanOf = (a: number, b: number): Span => ({
      start: sentences[Math.min(a, b)].start,
      end: sentences[Math.max(a, b)].end,
    });
    for (const { earlier, later, weight: nearness } of successions(told, this.analysis.document.kind === 'howto')) {
      // Where sentences have no order, as in captions, one sentence may still tell of two steps.
      const trust = earlier.sentence === later.sentence ? Math.max(weight, 0.5) : weight;
      if (trust > 0)
        this.add(
          'next',
          word(earlier.name),
          word(later.name),
          nearness * trust,
          spanOf(earlier.sentence, later.sentence),
        );
    }
    const nouns = [...this.nounsOf(passage), ...background.map((filler) => filler.word)];
    if (told.length + goals.size === 0 && nouns.length < 2) return;
    const { subject, object, detail } = writeEpisode({ events: told, goals: [...goals], nouns });
    this.add('episode', word(subject), word(object), weight, spanOf(first, end - 1), detail);
  }

  private observeSentence(number: number, passage: Passage, background: readonly Filler[]): TimedEvent[] {
    const { tree, sentence, headword } = this.views[number];
    const { clauses } = sentence;
    const timings = timeClauses(tree, clauses, number);
    const byPredicate = new Map(clauses.map((clause) => [clause.predicate, clause]));
    const genus =
      headword && number === passage.first
        ? [...genusOf(tree), ...(tree.tokens[0].upos === 'PRON' || tree.tokens[0].lemma === 'one' ? [0] : [])]
        : [];
    const told: TimedEvent[] = [];
    for (const clause of clauses) {
      const parent = byPredicate.get(clause.parent);
      if (!isTold(tree, clause, parent, this.analysis.document.kind)) continue;
      const events = this.events.read(tree, number, clause);
      for (const event of events) {
        // "Swim", after "swim in lake", is the same event over again.
        const timing = event.object !== '' || events.length === 1 ? timings.get(clause.predicate) : undefined;
        if (timing) told.push({ ...event, ...timing, actor: this.actorOf(number, clause) });
        if (event.object === UNNAMED) continue;
        this.mention(event, sentence, passage);
        const defined =
          headword && genus.length > 0 && this.fillers.defined({ ...headword, word: this.title }, event, genus);
        for (const filler of [
          ...this.fillers.read(tree, event, parent),
          ...background,
          ...(defined ? [defined] : []),
        ]) {
          this.add(filler.role, word(event.name), filler, filler.weight, sentence);
        }
      }
    }
    return told;
  }

  private observeTraits(number: number): void {
    const { tree, sentence } = this.views[number];
    for (const { activity, adjective, negated } of traitsOf(tree, sentence.clauses, this.lexicon)) {
      const [parts] =
        typeof activity === 'string'
          ? readActivityPhrase(this.lexicon, activity)
          : this.events.read(tree, number, activity);
      if (!parts || parts.object === UNNAMED) continue;
      const { lemma, senses } = tree.tokens[adjective];
      this.add('trait', word(this.mentionByName(parts, sentence)), { word: lemma, senses }, 1, sentence, '', negated);
    }
  }

  /** Notes an activity that is named but not told of, with its words' usual senses. Returns its name. */
  private mentionByName(parts: ActivityParts, span: Span): string {
    const { verb, link, object } = parts;
    this.add(
      'mention',
      usualSenses(this.lexicon, verb, 'v'),
      usualSenses(this.lexicon, object, 'n'),
      NAMING_WEIGHT,
      span,
      link,
    );
    return activityName(parts);
  }

  private mention(event: Event, span: Span, { scene, weight }: Passage): void {
    const { source, id, image } = this.analysis.document;
    this.add(
      'mention',
      { word: event.verb, senses: event.verbSenses },
      { word: event.object, senses: event.objectSenses },
      weight > 1 ? ACCOUNT_WEIGHT : 1,
      span,
      event.link,
    );
    const shown =
      this.analysis.document.kind === 'caption' && image ? { image } : scene?.plays && { plays: scene.plays };
    if (shown)
      this.add(
        'visual',
        word(event.name),
        word(JSON.stringify({ source, document: id, ...shown } satisfies Visual)),
        1,
        span,
      );
  }

  private actorOf(sentence: number, clause: Clause): string {
    const subject = clause.arguments.find(({ role }) => role === 'subject');
    if (subject) return this.nouns.identity({ sentence, token: subject.head });
    return clause.imperative || this.analysis.document.kind === 'howto' ? 'speaker' : '';
  }

  private opensWithTitle(): boolean {
    const { document, sentences } = this.analysis;
    return document.text.slice(sentences[0].start, sentences[0].end).toLowerCase().includes(this.title);
  }

  /** "How to Plant a Tree" names its goal. A recipe's title names only what it makes. */
  private titleGoals(): string[] {
    const { kind } = this.analysis.document;
    const phrase = this.title;
    const isPhrase =
      /^how to |^\w+ing (an?|the) /.test(phrase) || (kind === 'howto' && /^\w+ (an?|the|your) /.test(phrase));
    if (!isPhrase && (kind !== 'howto' || phrase.endsWith('?'))) return [];
    const opening = phrase.split(' ', 1)[0];
    const opensWithVerb =
      phrase.includes(' ') && this.lexicon.frequency(opening, 'v') > this.lexicon.frequency(opening, 'n');
    const [goal] = readActivityPhrase(this.lexicon, isPhrase || opensWithVerb ? phrase : `make ${phrase}`);
    return goal ? [this.mentionByName(goal, this.analysis.sentences[0])] : [];
  }

  private intentions(number: number): string[] {
    const { tree, sentence } = this.views[number];
    return sentence.clauses
      .filter(({ marker, negated, parent }) => marker === 'to' && !negated && INTENDING.has(tree.tokens[parent]?.lemma))
      .flatMap((clause) => this.events.read(tree, number, clause).slice(0, 1))
      .filter(({ object }) => object !== UNNAMED)
      .map(({ name }) => name);
  }

  private nounsOf({ first, end }: Passage): string[] {
    const nouns: string[] = [];
    for (const { tokens } of this.analysis.sentences.slice(first, end)) {
      for (const { upos, entry } of tokens) {
        // A "living room" is looked for under that name as a place, and as "room" as an object.
        if (upos === 'NOUN' && entry !== '' && !VAGUE_NOUNS.has(entry))
          nouns.push(...new Set([entry, objectName(this.lexicon, entry)]));
      }
    }
    return this.views[first].headword ? [this.title, ...nouns] : nouns;
  }

  private add(
    kind: Kind,
    subject: Mention,
    object: Mention,
    weight: number,
    { start, end }: Span,
    detail = '',
    negated = false,
  ): void {
    this.observations.push({
      kind,
      subject: subject.word,
      object: object.word,
      detail,
      negated,
      subjectSenses: subject.senses,
      objectSenses: object.senses,
      weight,
      span: { start, end },
    });
  }
}

export const observe: Observe = (analysis, lexicon) => {
  if (analysis.sentences.length === 0) return [];
  const observer = new ActivityObserver(analysis, lexicon);
  for (const passage of passagesOf(analysis)) observer.observePassage(passage);
  return observer.observations;
};
