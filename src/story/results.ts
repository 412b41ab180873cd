// What the reading of a story gives.

export interface PronounChoice {
  /** "2:she". To overrule the choice, give `${id}=${name}` among the story's `pronouns`. */
  id: string;
  /** As written. */
  word: string;
  means: string;
  /** What else was considered, likeliest first. */
  alternatives: string[];
}

export interface TimelineEntry {
  /** From 1, in order of time. Entries of one moment share it. */
  step: number;
  /**
   * `told`, or `clashing` if it is part of a contradiction. Of what is not told as having happened: `denied`,
   * `reported`, or `supposed` for a plan, a wish, an order, a question or a condition. Of untold events: `implied` if logic demands it,
   * `implicature` if every simplest account has it, and `guess` if others are as simple.
   */
  status: 'told' | 'denied' | 'reported' | 'supposed' | 'clashing' | 'implied' | 'implicature' | 'guess';
  /** The number of its sentence, from 1. Null for an untold event. */
  sentence: number | null;
  text: string;
  /** What it makes true, or says is true. Empty if the theory knows no effect of it. */
  effects: string[];
  /** What the KB's frame says it was probably done with. */
  presumed: string[];
  /** What its pronouns of the third person were taken to mean. */
  pronouns: PronounChoice[];
}

export interface Misunderstanding {
  /** From 1. */
  sentence: number;
  text: string;
  reason: string;
}

export interface StoryAnswer {
  question: string;
  /** Null unless it is a statement or a yes/no question that was understood. */
  logical: 'true' | 'false' | 'maybe' | null;
  commonsense: boolean | null;
  /** Names, words or short phrases. Empty for nothing, and null if the question was not understood. */
  answer: string[] | null;
  because: string[];
}

export interface StoryReading {
  consistent: boolean;
  /** The numbers of the sentences that clash. */
  conflict: number[];
  timeline: TimelineEntry[];
  notUnderstood: Misunderstanding[];
  answers: StoryAnswer[];
  /** Present if rules were given: their predicates that look misspelt. */
  warnings?: string[];
}
