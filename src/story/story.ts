// Understands a story, after Heyman (2014): translate, add background knowledge, infer, answer.

import { TacitError } from '../core/errors.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Kb } from '../query/kb.js';
import { Answerer, type Asked } from './answers/answers.js';
import { Consequences, misunderstood } from './answers/consequences.js';
import { timelineOf } from './answers/timeline.js';
import { Trace } from './answers/trace.js';
import { Background } from './knowledge/background.js';
import type { Act, Literal } from './knowledge/world.js';
import { checkLimit, checkSetting, isTextList, type Setting, STORY_LIMITS } from './limits.js';
import { chosenMeanings, infer, type Problem, withTheory } from './logic/inference.js';
import { playersOf, type Translation, writeFacts } from './logic/program.js';
import { QueryWriter } from './logic/queries.js';
import { Cast } from './reading/cast.js';
import { uninvert } from './reading/inversion.js';
import { Mentions } from './reading/mentions.js';
import { isWhole, type Narrative, readNarrative } from './reading/narrative.js';
import { QuestionReader } from './reading/questions.js';
import { readRulings } from './reading/rulings.js';
import { isStative, type Telling } from './reading/schedule.js';
import { analyse, type Line, NotUnderstood, parse } from './reading/text.js';
import { type Budget, budgetOf, checkRules, type Stoppable } from './reasoner/solver.js';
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
  queries: QueryWriter;
  sentences: Line[];
  questions: (Asked | NotUnderstood)[];
  problem: Problem;
}

function readLines(text: string): Line[] {
  if (typeof text !== 'string' || text.trim() === '') throw new TacitError('BAD_INPUT', 'The story is empty');
  checkLimit('The story has too many characters', text.length, STORY_LIMITS.characters);
  const sentences = parse(text);
  checkLimit('The story has too many sentences', sentences.length, STORY_LIMITS.sentences);
  for (const [at, { tokens }] of sentences.entries())
    checkLimit(`Sentence ${at + 1} has too many words`, tokens.length, STORY_LIMITS.wordsInSentence);
  return analyse(text, sentences);
}

/** Something is done to a thing, and the story does not say with what. */
const isHandiwork = ({ object, others, causes }: Act): boolean =>
  object !== undefined && others.length === 0 && causes.every(({ relation }) => relation === 'is');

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
  const story = { lexicon, background: new Background(kb), cast, narrative, lines };

  const reader = new QuestionReader(lexicon, mentions, playersOf(story));
  const queries = new QueryWriter(story);
  const questions: Prepared['questions'] = [];
  for (const [id, words] of asked.entries()) {
    await budget.pause();
    const uninverted = attempt(() => uninvert(words));
    if (uninverted instanceof NotUnderstood) {
      questions.push(uninverted);
      continue;
    }
    const question = attempt(() => {
      const read = reader.read(uninverted);
      queries.add(id, read);
      return read;
    });
    questions.push({ text: words, uninverted, question: question instanceof NotUnderstood ? undefined : question });
  }
  const facts = await writeFacts(story, queries.asked, budget);
  const problem = {
    program: withTheory(
      rules,
      `% The story.\n${facts.text}\n% The questions.\n${queries.rules.map((rule) => `${rule}.\n`).join('')}`,
    ),
    sentences: [...new Set(narrative.tellings.map(({ line }) => line.number))].sort((a, b) => a - b),
    untold: facts.untold,
    hasStatements: questions.some((asked) => 'question' in asked && asked.question?.asks === 'whether'),
  };
  return { story, mentions, queries, sentences, questions, problem };
}

/**
 * In free prose, most of what the theory finds impossible has been misread, which is no fault of the story's.
 * There, only two sentences that each say a thing plainly are held to clash.
 */
function isMisreading(narrative: Narrative, conflict: number[]): boolean {
  const tellings = narrative.tellings.filter(({ line }) => conflict.includes(line.number));
  if (isWhole(narrative)) return conflict.length === 1 && !tellings.every(isStative);
  const isFinal = ({ state, thing }: Literal): boolean =>
    state === 'dead' || (state === 'destroyed' && thing.count === 1);
  const isPlain = (telling: Telling): boolean =>
    telling.lasts !== undefined ||
    telling.meanings[0].acts.some(({ causes, needs }) =>
      [...causes, ...needs].some((each) => each.positive && isFinal(each)),
    );
  const isOneMoment = tellings.every((telling) => isStative(telling) && telling.step === tellings[0].step);
  return conflict.length < 2 || conflict.length > 3 || !(isOneMoment || tellings.some(isPlain));
}

/** The logic program that `readStory` solves first, for any clingo to run. */
export async function storyProgram(text: string, options: StoryOptions = {}, kb?: Kb): Promise<string> {
  const { problem } = await prepare(text, options, budgetOf(options), kb);
  return `${problem.program}\n% The mode.\ncommonsense.\n`;
}

/** A story's timeline, and the answers to some questions. Without a KB it has only WordNet and VerbNet to go on. */
export async function readStory(text: string, options: StoryOptions = {}, kb?: Kb): Promise<StoryReading> {
  const budget = budgetOf(options);
  const { story, mentions, queries, sentences, questions, problem } = await prepare(text, options, budget, kb);

  const instruments = story.narrative.tellings.map(({ meanings: [{ acts }] }) =>
    acts.flatMap((act) => (isHandiwork(act) ? story.background.instruments(act).slice(0, 1) : [])),
  );
  const inference = await infer(budget, problem);
  const { narrative } = story;
  const misread = !options.rules && isMisreading(narrative, inference.conflict) ? inference.conflict.splice(0) : [];
  for (const { picks } of chosenMeanings(narrative, inference).values()) mentions.settle(picks);
  const record = new StoryRecord(sentences, mentions, narrative);
  inference.conflict = [...new Set([...inference.conflict, ...clashesOf(record)])].sort((a, b) => a - b);
  const trace = new Trace(story, inference);
  const consequences = new Consequences(story, queries, inference, trace);
  const answerer = new Answerer(record, consequences, isWhole(narrative) && misread.length === 0, inference.conflict);
  const answers: StoryReading['answers'] = [];
  for (const [id, asked] of questions.entries()) {
    await budget.pause();
    const { logical, commonsense, answer, because } =
      asked instanceof NotUnderstood ? misunderstood(asked.message) : answerer.answer(id, asked);
    answers.push({ question: options.questions?.[id] as string, logical, commonsense, answer, because });
  }
  return {
    consistent: inference.conflict.length === 0,
    conflict: inference.conflict,
    timeline: timelineOf(story.narrative, inference, trace, instruments, mentions),
    notUnderstood: story.narrative.notUnderstood,
    answers,
  };
}
