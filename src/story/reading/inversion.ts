// Turns a question into a statement, which the parser reads far better.
import type { Token } from '../../language/sentence.js';
import { NotUnderstood } from './text.js';

export interface Uninverted {
  /** With "someone" or "something" in the place of the question word. */
  text: string;
  asks: 'whether' | 'where' | 'who' | 'what' | 'how many';
  /** Where the stand-in begins in `text`, or -1. */
  gap: number;
  /** "Apple" in "how many apples" and "which apple". */
  noun: string;
}

const AUXILIARY = /^(is|are|was|were|am|do|does|did|has|have|had)$/;
const NOT = /^(not|n['’]t)$/;
const PREPOSITION = /^(to|from|in|into|on|onto|at|with|under|of|for)$/;
const PRONOUN = /^(he|she|it|they|i|we|you|there|someone|somebody|anyone|anybody|something|anything)$/;
const DETERMINER = /^(the|a|an|his|her|their|its|my|our|your|this|that|any|some)$/;
/** What follows these is another clause, or a time. */
const BOUNDARY = /^(before|after|when|while)$/;

const lower = (token?: Token): string => token?.form.toLowerCase() ?? '';
const isCapitalized = (token?: Token): boolean => /^\p{Lu}/u.test(token?.form ?? '');

/** The length of the noun phrase that the tokens begin with, and 0 if they begin with none. */
function subjectLength(tokens: Token[], needsVerb: boolean): number {
  if (PRONOUN.test(lower(tokens[0]))) return 1;
  let end = 0;
  if (isCapitalized(tokens[0])) while (isCapitalized(tokens[end])) end++;
  else if (DETERMINER.test(lower(tokens[0])) || tokens[0]?.xpos === 'POS') {
    end = 1;
    while (/^(ADJ|NUM)$/.test(tokens[end]?.upos) && /^(ADJ|NOUN)$/.test(tokens[end + 1]?.upos)) end++;
    // In "is the safe locked" it takes the noun for an adjective, and no noun follows.
    if (end === 1 || tokens[end]?.upos !== 'ADJ') end++;
    // The tagger takes the last word of "is the door open" and "did the cook sleep" for a noun too.
    const isLast = (at: number): boolean => at === tokens.length - 1 || DETERMINER.test(lower(tokens[at + 1]));
    while (/^(NOUN|PROPN)$/.test(tokens[end]?.upos) && !(needsVerb && isLast(end))) end++;
  }
  if (end > 0 && tokens[end]?.xpos === 'POS') return end + subjectLength(tokens.slice(end), needsVerb);
  const more =
    end > 0 && /^(and|or|of)$/.test(lower(tokens[end])) ? subjectLength(tokens.slice(end + 1), needsVerb) : 0;
  return Math.min(tokens.length, more > 0 ? end + 1 + more : end);
}

/** Where an object that was asked about belongs: after a stranded preposition, or else after the verb. */
function gapIn(predicate: Token[], hasVerb: boolean): number {
  const boundary = predicate.findIndex((token) => BOUNDARY.test(lower(token)));
  const end = boundary < 0 ? predicate.length : boundary;
  const stranded = predicate
    .slice(0, end)
    .findIndex(
      (token, at) => PREPOSITION.test(lower(token)) && (at === end - 1 || /^(at|in)$/.test(lower(predicate[at + 1]))),
    );
  if (stranded >= 0) return stranded + 1;
  return hasVerb ? 1 + Number(/^(up|down|out|off|away)$/.test(lower(predicate[1])) && lower(predicate[2]) !== 'of') : 0;
}

/** The question word with its noun, and the preposition that came along with it: "to whom", "how many apples". */
function readOpening(tokens: Token[]): Pick<Uninverted, 'asks' | 'noun'> & { length: number; preposition: string[] } {
  const start = Number(PREPOSITION.test(lower(tokens[0])) && /^(whom?|what|which)$/.test(lower(tokens[1])));
  const word = lower(tokens[start]);
  const preposition = start ? [lower(tokens[0])] : [];
  const many = word === 'how' && lower(tokens[start + 1]) === 'many';
  if (/^(why|how|whose)$/.test(word) && !many) throw new NotUnderstood(`questions with "${word}" are not answered`);
  if (word === 'when' && AUXILIARY.test(lower(tokens[1])))
    throw new NotUnderstood('questions with "when" are not answered');
  if (/^(where|whom?)$/.test(word))
    return { asks: word === 'where' ? 'where' : 'who', noun: '', length: start + 1, preposition };
  if (!many && !/^(what|which)$/.test(word)) return { asks: 'whether', noun: '', length: 0, preposition };
  const length = start + (many ? 2 : 1);
  const hasNoun = !AUXILIARY.test(lower(tokens[length])) && tokens[length]?.upos !== 'VERB';
  return {
    asks: many ? 'how many' : 'what',
    noun: hasNoun ? (tokens[length]?.lemma.toLowerCase() ?? '') : '',
    length: length + Number(hasNoun),
    preposition,
  };
}

export function uninvert(question: readonly Token[]): Uninverted {
  const tokens = question.filter(({ form }) => !/^[.?!]+$/.test(form));
  const { asks, noun, length, preposition } = readOpening(tokens);
  const rest = tokens.slice(length);
  const forms = (some: Token[]): string[] => some.map(({ form }) => form);
  const auxiliary = /^['’]s$/.test(lower(rest[0])) ? 'is' : lower(rest[0]);
  const helpers = AUXILIARY.test(auxiliary) ? 1 + Number(NOT.test(lower(rest[1]))) : 0;
  const isDo = /^d/.test(auxiliary);
  // In "who has the key" the verb is no auxiliary.
  const isMainVerb = asks !== 'whether' && /^h/.test(auxiliary) && !rest.some(({ xpos }) => xpos === 'VBN');
  // These questions must have a subject, be it a name in lower case.
  const least = Number(rest.length > helpers && (asks === 'where' || asks === 'whether'));
  const subject =
    helpers > 0 && !isMainVerb ? Math.max(least, subjectLength(rest.slice(helpers), isDo || asks === 'whether')) : 0;
  const standIn = asks === 'who' ? 'someone' : 'something';
  let words: string[];
  let gap = -1;
  if (subject > 0) {
    const predicate = rest.slice(helpers + subject);
    const front = [...forms(rest.slice(helpers, helpers + subject)), auxiliary];
    // "Isn't he in?" asks whether he is.
    if (helpers > 1 && asks !== 'whether') front.push('not');
    words = [...front, ...forms(predicate)];
    const hasVerb = isDo || /(ing|ed)$/.test(lower(predicate[0])) || predicate[0]?.upos === 'VERB';
    if (asks === 'where' && !hasVerb) words.splice(front.length, 0, 'in', standIn);
    else if (asks !== 'where' && asks !== 'whether') {
      const at = preposition.length > 0 ? words.length : front.length + gapIn(predicate, hasVerb);
      words.splice(at, 0, ...preposition, standIn);
      gap = at + preposition.length;
    }
  } else if (asks === 'whether') words = forms(rest);
  else if (asks === 'where') throw new NotUnderstood('it does not say whose place is asked for');
  else
    [words, gap] = [
      [
        standIn,
        ...forms(rest).map((form, at) =>
          at === 0 && helpers > 0 ? auxiliary.replace('are', 'is').replace('were', 'was') : form,
        ),
      ],
      0,
    ];
  const join = (some: string[]): string =>
    some
      .map((word) => (/^(['’]|n['’]t$|,)/.test(word) ? word : ` ${word}`))
      .join('')
      .trimStart();
  const text = `${join(words)}.`.replace(/^./, (first) => first.toUpperCase());
  return { text, asks, noun, gap: gap < 0 ? -1 : join(words.slice(0, gap + 1)).length - standIn.length };
}
