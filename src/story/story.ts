// Understands a story, after Heyman (2014): translate, add background knowledge, infer, answer.

import { TacitError } from '../core/errors.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Kb } from '../query/kb.js';
import { Answerer, type Asked } from './answers/answers.js';
import { Consequences, misunderstood } from './answers/consequences.js';
import { type Solved, timelineOf } from './answers/timeline.js';
import { Trace } from './answers/trace.js';
import { Background } from './knowledge/background.js';
import type { Literal } from './knowledge/world.js';
import { checkLimit, checkSetting, isTextList, type Setting, STORY_LIMITS } from './limits.js';
import { chaptersOf, Situation } from './logic/chapters.js';
import { chosenMeanings, infer, type Problem, storyRuleWarnings, withTheory } from './logic/inference.js';
import { isMisreading } from './logic/misreading.js';
import { playersOf, type Translation, writeFacts } from './logic/program.js';
import { QueryWriter } from './logic/queries.js';
import { Cast } from './reading/cast.js';
import { uninvert } from './reading/inversion.js';
import { Mentions } from './reading/mentions.js';
import { isWhole, readNarrative } from './reading/narrative.js';
import { isAboutTheEnd, QuestionReader } from './reading/questions.js';
import { readRulings } from './reading/rulings.js';
import { analyse, type Line, NotUnderstood, parse } from './reading/text.js';
import { checkRules, rulesOf, tracing } from './reasoner/rules.js';
import { type Budget, budgetOf, type Stoppable } from './reasoner/solver.js';
import { clashesOf } from './record/clashes.js';
import { StoryRecord } from './record/record.js';
import type { StoryReading } from './results.js';

export interface StoryOptions extends Stoppable {
  /** Statements and questions, in English. */
  questions?: readonly string[] | null;
  /** What some pronouns mean, each as in "2:she=Eva". */
  pronouns?: readonly string[] | null;
  setting?: Setting | null;
  /** Rules of one's own, in clingo's language. */
  rules?: string;
}

interface Prepared {
  story: Translation;
  mentions: Mentions;
  sentences: Line[];
  /** The user's rules, ready to stand ahead of the theory. */
  rules: string;
}

/** Of a story in chapters, only so many of the latest things may answer "who has it" and the like. */
const MAX_CANDIDATES = 60;

function readLines(text: string): Line[] {
  if (typeof text !== 'string' || text.trim() === '') throw new TacitError('BAD_INPUT', 'The story is empty');
  checkLimit('The story has too many characters', text.length, STORY_LIMITS.characters);
  const sentences = parse(text);
  checkLimit('The story has too many sentences', sentences.length, STORY_LIMITS.sentences);
  for (const [at, { tokens }] of sentences.entries())
    checkLimit(`Sentence ${at + 1} has too many words`, tokens.length, STORY_LIMITS.wordsInSentence);
  return analyse(text, sentences);
}

function attempt<Result>(read: () => Result): Result | NotUnderstood {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotUnderstood) return error;
    throw error;
  }
}

async function prepare(text: string, options: StoryOptions, budget: Budget, kb?: Kb): Promise<Prepared> {
  const asked = options.questions ?? [];
  const rulings = options.pronouns ?? [];
  if (!isTextList(asked) || !isTextList(rulings))
    throw new TacitError('BAD_INPUT', 'The questions and the pronouns must be lists of strings');
  checkLimit('Too many questions', asked.length, STORY_LIMITS.questions);
  for (const { length } of asked)
    checkLimit('A question has too many characters', length, STORY_LIMITS.charactersInQuestion);
  const setting = checkSetting(options.setting ?? {});
  const rules = checkRules(options.rules ?? '');

  const lexicon = loadLexicon();
  const sentences = readLines(text);
  const cast = new Cast(lexicon, sentences);
  for (const town of setting.towns) cast.town(town);
  const lines = setting.lines.map((stops) => stops.map((stop) => cast.town(stop)));
  const mentions = new Mentions(cast, sentences, readRulings(rulings, sentences));
  const narrative = await readNarrative(lexicon, mentions, sentences, budget);
  const story = {
    lexicon,
    background: new Background(kb),
    cast,
    narrative,
    lines,
    rules: rulesOf(options.rules ?? ''),
    withFacts: /\b(fact|denied|sense|activity)\(/.test(rules),
  };
  return { story, mentions, sentences, rules };
}

/** Puts the questions to a story's last chapter, which knows only how things stand at the end unless it is the only one. */
async function pose({ story, mentions }: Prepared, last: Translation, texts: readonly string[], { pause }: Budget) {
  const players = playersOf(story).slice(last === story ? 0 : -MAX_CANDIDATES);
  const reader = new QuestionReader(story.lexicon, mentions, players);
  const queries = new QueryWriter(last);
  const questions: (Asked | NotUnderstood)[] = [];
  for (const [id, text] of texts.entries()) {
    await pause();
    const uninverted = attempt(() => uninvert(text));
    const question = attempt(() => {
      if (uninverted instanceof NotUnderstood) throw uninverted;
      const read = reader.read(uninverted);
      if (last !== story && !isAboutTheEnd(read)) return undefined;
      queries.add(id, read);
      return read;
    });
    if (uninverted instanceof NotUnderstood) questions.push(uninverted);
    else questions.push({ text, uninverted, question: question instanceof NotUnderstood ? undefined : question });
  }
  return { queries, questions };
}

async function problemOf(
  rules: string,
  chapter: Translation,
  queries: QueryWriter,
  carried: Literal[],
  budget: Budget,
): Promise<Problem> {
  const facts = await writeFacts(chapter, queries.asked, carried, budget);
  const questions = queries.rules.map((rule) => `${rule}.\n`).join('');
  return {
    program: withTheory(rules, `% The story.\n${facts.text}\n% The questions.\n${questions}${tracing(chapter.rules)}`),
    sentences: [...new Set(chapter.narrative.tellings.map(({ line }) => line.number))].sort((a, b) => a - b),
    untold: facts.untold,
    hasStatements: queries.hasStatements,
  };
}

/** The logic program of a whole story, for any clingo to run. */
export async function storyProgram(text: string, options: StoryOptions = {}, kb?: Kb): Promise<string> {
  const budget = budgetOf(options);
  const prepared = await prepare(text, options, budget, kb);
  const { queries } = await pose(prepared, prepared.story, options.questions ?? [], budget);
  const { program } = await problemOf(prepared.rules, { ...prepared.story, withFacts: true }, queries, [], budget);
  return `${program}\n% The mode.\ncommonsense.\n`;
}

/** A story's timeline, and the answers to some questions. Without a KB it has only WordNet and VerbNet to go on. */
export async function readStory(text: string, options: StoryOptions = {}, kb?: Kb): Promise<StoryReading> {
  const budget = budgetOf(options);
  const prepared = await prepare(text, options, budget, kb);
  const { story, mentions, sentences, rules } = prepared;
  const chapters = chaptersOf(story);
  const last = chapters[chapters.length - 1];
  const { queries, questions } = await pose(prepared, last, options.questions ?? [], budget);

  const situation = new Situation(story.cast.entities);
  const solved: Solved[] = [];
  let isMisread = false;
  for (const chapter of chapters) {
    const own = chapter === last ? queries : new QueryWriter(chapter);
    const carried = situation.of([...playersOf(chapter, own.asked), ...own.topics]);
    const inference = await infer(budget, await problemOf(rules, chapter, own, carried, budget));
    if (!rules && isMisreading(chapter.narrative, inference.conflict))
      isMisread ||= inference.conflict.splice(0).length > 0;
    for (const { picks } of chosenMeanings(chapter.narrative, inference).values()) mentions.settle(picks);
    situation.advance(inference);
    solved.push({ chapter, inference, trace: new Trace(chapter, inference) });
  }

  const record = new StoryRecord(sentences, mentions, story.narrative);
  const clashing = new Set([...solved.flatMap(({ inference }) => inference.conflict), ...clashesOf(record)]);
  const conflict = [...clashing].sort((a, b) => a - b);
  const { inference, trace } = solved[solved.length - 1];
  const consequences = new Consequences(last, queries, inference, trace);
  const answerer = new Answerer(
    record,
    story.background,
    consequences,
    isWhole(story.narrative) && !isMisread,
    conflict,
  );
  const answers: StoryReading['answers'] = [];
  for (const [id, asked] of questions.entries()) {
    await budget.pause();
    const { logical, commonsense, answer, because } =
      asked instanceof NotUnderstood ? misunderstood(asked.message) : answerer.answer(id, asked);
    answers.push({ question: options.questions?.[id] as string, logical, commonsense, answer, because });
  }
  return {
    consistent: conflict.length === 0,
    conflict,
    timeline: timelineOf(solved, conflict, mentions),
    notUnderstood: story.narrative.notUnderstood,
    answers,
    ...(rules && { warnings: storyRuleWarnings(options.rules ?? '') }),
  };
}
