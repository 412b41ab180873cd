// Turns a question into a statement, which the parser reads far better.
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Token } from './sentence.js';

/** `degree` is for "how old" and the like. */
export type Asks =
  | 'whether'
  | 'who'
  | 'whose'
  | 'what'
  | 'where'
  | 'when'
  | 'why'
  | 'how'
  | 'how many'
  | 'how much'
  | 'how long'
  | 'how often'
  | 'degree';

interface Opening {
  asks: Asks;
  /** The lemmas that go with the question word: "red" and "apple" in "how many red apples". */
  focus: string[];
  /** The one that came along with the question word: "to whom". */
  preposition: string;
  length: number;
}

export interface Restated extends Omit<Opening, 'length'> {
  /** With "someone" or "something" in the place of the question word. */
  statement: string;
  /** The offset in the statement at which the stand-in ends, or -1. */
  gapEnd: number;
}

const AUXILIARY = /^(is|are|was|were|am|do|does|did|has|have|had|will|would|can|could|should|might|must|may|wo|ca)$/;
const TAKES_INFINITIVE = /^(d|wi|wo|c|s|m)/;
const SHORTENED = new Map(Object.entries({ "'s": 'is', '’s': 'is', "'d": 'did', wo: 'will', ca: 'can' }));
const NOT = /^(not|n['’]t)$/;
const PREPOSITION = /^(to|from|in|into|on|onto|at|with|under|of|for|about|by|during)$/;
const PRONOUN =
  /^(he|she|it|they|i|we|you|there|someone|somebody|anyone|anybody|something|anything|everyone|everybody|everything)$/;
const DETERMINER = /^(the|a|an|his|her|their|its|my|our|your|this|that|these|those|any|some|all|both|each)$/;
const OBJECT_PRONOUN = /^(him|her|them|me|us|it|himself|herself)$/;
const QUESTION_WORD = /^(who|whom|whose|what|which|where|when|why|how)$/;
/** What follows these is another clause, or a time. */
const BOUNDARY = /^(before|after|when|while|because|if|that|so|until|,)$/;
const HAS_GAP = /^(who|whose|what|how many|how much)$/;

const lower = (token?: Token): string => token?.form.toLowerCase() ?? '';
const isCapitalized = (token?: Token): boolean => /^\p{Lu}/u.test(token?.form ?? '');
const isAuxiliary = (token?: Token): boolean => AUXILIARY.test(SHORTENED.get(lower(token)) ?? lower(token));
const beginsPhrase = (token?: Token): boolean =>
  DETERMINER.test(lower(token)) || OBJECT_PRONOUN.test(lower(token)) || /^(NOUN|PROPN|NUM)$/.test(token?.upos ?? '');

/** The length of the noun phrase that the tokens begin with, and 0 if they begin with none. */
function subjectLength(tokens: Token[], needsPredicate: boolean): number {
  if (PRONOUN.test(lower(tokens[0]))) return 1;
  let end = 0;
  if (isCapitalized(tokens[0])) while (isCapitalized(tokens[end])) end++;
  else if (DETERMINER.test(lower(tokens[0])) || tokens[0]?.xpos === 'POS') {
    end = DETERMINER.test(lower(tokens[1])) ? 2 : 1;
    if (lower(tokens[end]) === 'of') return end + 1 + subjectLength(tokens.slice(end + 1), needsPredicate);
    while (/^(ADJ|NUM)$/.test(tokens[end]?.upos) && /^(ADJ|NOUN)$/.test(tokens[end + 1]?.upos)) end++;
    // In "is the safe locked" it takes the noun for an adjective, and no noun follows.
    if (end === 1 || tokens[end]?.upos !== 'ADJ') end++;
    // The tagger takes the last word of "is the door open" and "did the cook sleep" for a noun too.
    const isLast = (at: number): boolean => at === tokens.length - 1 || DETERMINER.test(lower(tokens[at + 1]));
    while (/^(NOUN|PROPN)$/.test(tokens[end]?.upos) && !(needsPredicate && isLast(end))) end++;
  }
  if (end > 0 && tokens[end]?.xpos === 'POS') return end + subjectLength(tokens.slice(end), needsPredicate);
  const more =
    end > 0 && /^(and|or|of)$/.test(lower(tokens[end])) ? subjectLength(tokens.slice(end + 1), needsPredicate) : 0;
  return Math.min(tokens.length, more > 0 ? end + 1 + more : end);
}

/** After "did", the subject runs up to the first word that is a bare verb, or failing that, can be one. */
function lengthBeforeVerb(tokens: Token[]): number {
  const lexicon = loadLexicon();
  const mayBe = (token: Token, at: number): boolean =>
    at > 0 &&
    !isCapitalized(token) &&
    lexicon.has(lower(token), 'v') &&
    !/^(DT|PRP\$|POS|TO|IN)$/.test(tokens[at - 1].xpos);
  const tagged = tokens.findIndex((token, at) => mayBe(token, at) && /^(VERB|AUX)$/.test(token.upos));
  const afterPhrase = tokens.findIndex(
    (token, at) => mayBe(token, at) && at >= subjectLength(tokens, true) - 1 && tokens[at - 1].upos !== 'ADJ',
  );
  const isPastClause = tokens.slice(0, Math.max(0, tagged)).some((token) => BOUNDARY.test(lower(token)));
  let verb = tagged < 0 || (isPastClause && afterPhrase > 0) || PRONOUN.test(lower(tokens[0])) ? afterPhrase : tagged;
  while (verb > 1 && (tokens[verb - 1].upos === 'ADV' || NOT.test(lower(tokens[verb - 1])))) verb--;
  return verb;
}

/** In "what is paper made from" and "where are spare towels kept", a subject with no determiner runs up to the participle. */
function lengthBeforeParticiple(tokens: Token[]): number {
  const end = tokens.findIndex(({ upos }) => !/^(NOUN|PROPN|ADJ)$/.test(upos));
  const verb = tokens.slice(end).find(({ upos }) => upos !== 'ADV');
  return end > 0 && tokens[end - 1].upos !== 'ADJ' && /^VB[ND]$/.test(verb?.xpos ?? '') ? end : 0;
}

/** Where an object that was asked about belongs: after a stranded preposition, or after the verb that lacks one. */
function gapIn(predicate: Token[], hasVerb: boolean): number {
  const boundary = predicate.slice(0, -1).findIndex((token) => BOUNDARY.test(lower(token)));
  const own = boundary < 0 ? predicate : predicate.slice(0, boundary);
  const stranded = own.findIndex(
    (token, at) =>
      (PREPOSITION.test(lower(token)) || lower(token) === 'after' || (token.upos === 'ADP' && token.xpos !== 'RP')) &&
      (at === own.length - 1 || /^(at|in|on|to|for)$/.test(lower(own[at + 1]))),
  );
  if (stranded >= 0) return stranded + 1;
  if (!hasVerb) return 0;
  const first = Math.max(
    0,
    own.findIndex((token) => token.upos !== 'ADV' && !/^(not|be|been)$/.test(lower(token))),
  );
  // "Want to buy" lacks its object at the end, and "use to cut the bread" at the start.
  const last = own.findLastIndex(
    (token, at) => at > first && /^VBG?$/.test(token.xpos) && !beginsPhrase(own[at + 1]) && own[at + 1]?.upos !== 'ADJ',
  );
  const isPurpose = /^(use|used|take|bring|buy)$/.test(lower(own[first]));
  let gap = (last > 0 && !isPurpose ? last : first) + 1;
  // "Give Sarah something".
  if (
    beginsPhrase(own[gap]) &&
    !/^(every|each|this|that|last|all|next|first|second)$/.test(lower(own[lower(own[gap]) === 'the' ? gap + 1 : gap]))
  )
    gap += OBJECT_PRONOUN.test(lower(own[gap])) && own[gap].xpos !== 'PRP$' ? 1 : subjectLength(own.slice(gap), false);
  return gap + Number(/^(up|down|out|off|away)$/.test(lower(own[gap])) && lower(own[gap + 1]) !== 'of');
}

function readOpening(tokens: Token[]): Opening {
  const start = Number(PREPOSITION.test(lower(tokens[0])) && QUESTION_WORD.test(lower(tokens[1])));
  const [word, next] = [lower(tokens[start]), lower(tokens[start + 1])];
  const opening = (asks: Asks, words: number, focus: string[] = []): Opening => ({
    asks,
    focus,
    preposition: start ? lower(tokens[0]) : '',
    length: start + words,
  });
  const withFocus = (asks: Asks, words: number): Opening => {
    const rest = tokens.slice(start + words);
    const end = rest.findIndex((token, at) => {
      if (at > 0 && (rest[at - 1].xpos === 'DT' || token.xpos === 'POS')) return false;
      return (
        isAuxiliary(token) || (token.upos === 'VERB' && (at > 0 || !isAuxiliary(rest[1]))) || /^VB[DZ]/.test(token.xpos)
      );
    });
    const phrase = rest.slice(0, end < 0 ? Math.min(1, rest.length - 1) : end);
    const focus = phrase.filter(({ upos }) => /^(NOUN|PROPN|ADJ|VERB)$/.test(upos));
    return opening(
      asks,
      words + phrase.length,
      focus.map(({ lemma }) => lemma.toLowerCase()),
    );
  };
  if (!QUESTION_WORD.test(word) || (word === 'when' && !isAuxiliary(tokens[1])))
    return { asks: 'whether', focus: [], preposition: '', length: 0 };
  if (/^whom?$/.test(word)) return opening('who', /^(else|all)$/.test(next) ? 2 : 1);
  if (word === 'where' || word === 'when' || word === 'why') return opening(word, 1);
  if (word === 'what' && next === 'way') return opening('how', 2);
  if (word !== 'how') return withFocus(word === 'whose' ? 'whose' : 'what', 1);
  if (next === 'many' || next === 'much') return withFocus(`how ${next}`, 2);
  if (next === 'long' || next === 'often') return withFocus(`how ${next}`, 2);
  if (next === 'come') return opening('why', 2);
  return isAuxiliary(tokens[start + 1]) ? opening('how', 1) : opening('degree', 2, [next]);
}

/** "After lunch, where did she go?" and "She went with whom?" get their question word first. */
function inUsualOrder(question: readonly Token[]): Token[] {
  // Of "what did she buy, and why?" the first half is answered.
  const second = question.findIndex(
    (token, at) =>
      lower(token) === 'and' &&
      at > 2 &&
      QUESTION_WORD.test(lower(question[at + 1])) &&
      QUESTION_WORD.test(lower(question[0])),
  );
  const tokens = question.slice(0, second < 0 ? undefined : second).filter(({ form }) => !/^[.?!]+$/.test(form));
  if (tokens.at(-1)?.form === ',') tokens.pop();
  const opens = (at: number): boolean => readOpening(tokens.slice(at)).length > 0 || isAuxiliary(tokens[at]);
  if (opens(0) || question.at(-1)?.form !== '?') return tokens;
  const afterComma = tokens.findIndex((_, at) => lower(tokens[at - 1]) === ',' && opens(at));
  const start =
    afterComma > 0 ? afterComma : tokens.findIndex((token, at) => QUESTION_WORD.test(lower(token)) && opens(at));
  if (start < 0) return tokens;
  const front = tokens.slice(0, start).filter(({ form }) => form !== ',');
  if (front[0].upos !== 'PROPN' && front[0].form !== 'I') front[0] = { ...front[0], form: lower(front[0]) };
  return [...tokens.slice(start), ...front];
}

const join = (words: string[]): string =>
  words
    .map((word) => (/^(['’]|n['’]t$|,)/.test(word) ? word : ` ${word}`))
    .join('')
    .trimStart();

/** The words of the statement, and the place of the stand-in among them. */
function restate({ asks, preposition, focus }: Opening, rest: Token[]): { words: string[]; gap: number } {
  const forms = (some: Token[]): string[] => some.map(({ form }) => form);
  const auxiliary = SHORTENED.get(lower(rest[0])) ?? lower(rest[0]);
  const helpers = AUXILIARY.test(auxiliary) ? 1 + Number(NOT.test(lower(rest[1]))) : 0;
  const after = rest.slice(helpers);
  const needsVerb = helpers > 0 && TAKES_INFINITIVE.test(auxiliary);
  // "What time did she leave?" lacks no object.
  const hasGap =
    HAS_GAP.test(asks) &&
    !(needsVerb && /^(time|day|month|year)$/.test(focus[0]) && !PREPOSITION.test(lower(rest.at(-1))));
  // In "who has the key" the verb is no auxiliary, and in "who did not come" no subject follows it.
  const isMainVerb = hasGap && /^h/.test(auxiliary) && !rest.some(({ xpos }) => xpos === 'VBN');
  const isOwnSubject = hasGap && (isMainVerb || /^(VERB|ADV|AUX)$/.test(after[0]?.upos)) && !isCapitalized(after[0]);
  const verb = needsVerb ? lengthBeforeVerb(after) : -1;
  const endsInVerb =
    lower(after.at(-1)).endsWith('ing') &&
    loadLexicon().baseForms(lower(after.at(-1)), 'v').length > 0 &&
    after.length > 2;
  const length =
    verb > 0
      ? verb
      : needsVerb && hasGap
        ? 0
        : lengthBeforeParticiple(after) || subjectLength(after, needsVerb || asks === 'whether' || endsInVerb);
  // These questions must have a subject, be it a name in lower case.
  const subject =
    helpers > 0 && !isOwnSubject && !isMainVerb ? Math.max(Number(!hasGap && after.length > 0), length) : 0;
  const standIn = asks === 'who' ? 'someone' : 'something';
  if (subject === 0) {
    if (!hasGap) return { words: forms(rest), gap: -1 };
    // "She went with whom" has kept its order.
    if (
      helpers === 0 &&
      (PRONOUN.test(lower(rest[0])) || beginsPhrase(rest[0])) &&
      rest.some(({ upos }) => upos === 'VERB')
    )
      return {
        words: [...forms(rest), ...(preposition ? [preposition] : []), standIn],
        gap: rest.length + Number(preposition !== ''),
      };
    const agreeing = helpers > 0 ? [auxiliary.replace('are', 'is').replace('were', 'was')] : [];
    return { words: [standIn, ...agreeing, ...forms(rest.slice(agreeing.length))], gap: 0 };
  }
  const predicate = after.slice(subject);
  // "Isn't he in?" asks whether he is.
  const front = [...forms(after.slice(0, subject)), auxiliary, ...(helpers > 1 && asks !== 'whether' ? ['not'] : [])];
  const words = [...front, ...forms(predicate)];
  const hasVerb = needsVerb || /(ing|ed)$/.test(lower(predicate[0])) || predicate[0]?.upos === 'VERB';
  if (!hasGap) {
    const isBare = predicate.length === 0 || BOUNDARY.test(lower(predicate[0])) || predicate[0].upos === 'ADP';
    if (asks === 'where' && !hasVerb) words.splice(front.length, 0, 'in', standIn);
    else if (asks === 'where' && PREPOSITION.test(lower(predicate.at(-1)))) words.push(standIn);
    else if (isBare && /^(how|degree|when|how long)/.test(asks) && !hasVerb) words.splice(front.length, 0, standIn);
    return { words, gap: words.indexOf(standIn) };
  }
  // "What was her favourite thing to do?" equates the whole phrase with the answer.
  const equates =
    /^(is|are|was|were)$/.test(auxiliary) &&
    predicate.length > 0 &&
    (hasVerb ? front.includes('name') : gapIn(predicate, false) === 0 && /^(ADP|PART)$/.test(predicate[0].upos));
  if (equates && !preposition) return { words: [...forms(after), auxiliary, standIn], gap: after.length + 1 };
  const at = preposition ? words.length : front.length + gapIn(predicate, hasVerb);
  words.splice(at, 0, ...(preposition ? [preposition] : []), standIn);
  return { words, gap: at + Number(preposition !== '') };
}

/** "What was the first ride that she went on?" asks what first ride she went on. */
function uncleft(opening: Opening, rest: Token[]): [Opening, Token[]] {
  const end = rest.findIndex(
    (token, at) =>
      at > 2 &&
      (/^(that|which|who)$/.test(lower(token)) ||
        PRONOUN.test(lower(token)) ||
        token.xpos === 'DT' ||
        (isCapitalized(token) && rest[at - 1].upos === 'NOUN')),
  );
  const isCleft =
    /^(what|who)$/.test(opening.asks) && /^(is|are|was|were)$/.test(lower(rest[0])) && lower(rest[1]) === 'the';
  if (!isCleft || end < 0 || rest[end - 1].upos !== 'NOUN' || rest.some(({ lemma }) => lemma === 'name'))
    return [opening, rest];
  const clause = rest.slice(end + Number(/^(that|which|who)$/.test(lower(rest[end]))));
  const focus = rest
    .slice(2, end)
    .filter(({ upos }) => /^(NOUN|ADJ)$/.test(upos))
    .map(({ lemma }) => lemma);
  return clause.some(({ xpos }) => /^(VB[DZP]|MD)$/.test(xpos)) ? [{ ...opening, focus }, clause] : [opening, rest];
}

/** What a sentence asks, and the statement that it asks it of. A statement asks `whether`, and stays as it is. */
export function restateQuestion(question: readonly Token[]): Restated {
  const tokens = inUsualOrder(question);
  const first = readOpening(tokens);
  const [{ length, ...opening }, rest] = uncleft(first, tokens.slice(first.length));
  const { words, gap } = restate({ ...opening, length }, rest);
  const statement = `${join(words)}.`.replace(/^./, (first) => first.toUpperCase());
  return { ...opening, statement, gapEnd: gap < 0 ? -1 : join(words.slice(0, gap + 1)).length };
}
