/** Judges the statements that amounts and order decide: fits in, is bigger than, takes minutes, has six, comes before. */
import { logistic } from '../../core/numbers.js';
import { middleOf } from '../../core/term.js';
import { synsetOf } from '../../lexicon/categories.js';
import { type Amount, amountsIn } from '../../lexicon/quantities.js';
import { readAmounts } from '../../lexicon/short-phrases.js';
import { order } from '../activities/order.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises } from '../kinds.js';

import { compare } from '../things/compare.js';
import { groundsOf, levelOf } from '../things/magnitudes.js';
import { countOf, durationFor, poleNamed } from './amounts.js';
import { type Finding, speaksAgainst, speaksFor, TRUST } from './findings.js';
import type { Proposition, Reading } from './reading.js';
import { cuesOf, nounOf, type Word } from './words.js';

/** Null if the statement is of this form and nothing is known. Undefined if it is of another. */
type Rule = (kb: Kb, reading: Reading) => Finding | null | undefined;

/** A thing that is as long as its container seldom fits. In logarithms to base 10, as is the doubt that shapes add. */
const CLEARANCE = { margin: 0.04, doubt: 0.08 };
/** However tall a fridge is, it is about as deep as a kitchen counter. In metres. */
const APPLIANCE_DEPTH = 0.65;
/** An activity may take so many times more or less than it usually does. */
const DURATION_SLACK = 5;
const VAGUE_COUNT = { low: 2, high: 10 };

const amountOfOne = (unit: string): Amount | undefined => readAmounts(`1 ${unit}`)[0];

/** The last noun before a token, and the first after it. */
function nounsBeside(kb: Kb, { tokens }: Reading, before: number, after: number): (Word | undefined)[] {
  const nouns = (from: number, to?: number): Word[] => {
    const phrase = tokens.slice(from, to).filter(({ upos }) => !/^(AUX|PART|PUNCT|ADV)$/.test(upos));
    const cues = cuesOf(
      kb,
      phrase.map((token, at) => (at === phrase.length - 1 ? { ...token, upos: 'NOUN' } : token)),
    );
    return cues.map(({ word }) => word).filter(({ pos }) => pos === 'n');
  };
  const isPerson = /^(you|i|people|person|someone)$/.test(tokens[Math.min(1, before - 1)]?.lemma.toLowerCase());
  return [nouns(0, before).at(-1) ?? (isPerson ? nounOf(kb, ['person']) : undefined), nouns(after + 1).at(-1)];
}

const fitting: Rule = (kb, reading) => {
  const { tokens, lemmas } = reading;
  const verb = tokens.findIndex(({ form }) => /^fit(s|ted)?$/i.test(form));
  const link = tokens.findIndex(({ lemma }, at) => at > verb && /^(in|into|inside|within)$/.test(lemma));
  if (verb < 0 || link < 0) return undefined;
  // In "you can fit a key in a pocket" the object is what fits.
  const [thing, container] = nounsBeside(kb, reading, link > verb + 2 ? link : verb, link).map((word) => word?.concept);
  if (!thing || !container || thing.id === container.id || / too /.test(lemmas)) return null;
  const [inner, outer] = [thing, container].map((concept) => levelOf(kb, concept, 'size'));
  if (!inner || !outer) return null;
  const isAppliance = classesOf(kb, container).includes(synsetOf(kb.lexicon, 'home_appliance.n.01'));
  const room =
    Math.min(outer.value, isAppliance ? Math.log10(APPLIANCE_DEPTH) : Infinity) - inner.value - CLEARANCE.margin;
  const probability = logistic((1.7 * room) / Math.hypot(inner.error, outer.error, CLEARANCE.doubt));
  const facts = room > 0 ? groundsOf(kb, container, thing, 'size') : groundsOf(kb, thing, container, 'size');
  return facts.length > 0 ? { probability, facts } : null;
};

const exceeding: Rule = (kb, reading) => {
  const { tokens } = reading;
  const than = tokens.findIndex(({ lemma }) => lemma === 'than');
  const pole = than < 0 ? undefined : poleNamed(kb, tokens.slice(0, than));
  if (!pole) return than < 0 ? undefined : null;
  const word = tokens.indexOf(pole.token);
  const [a, b] = nounsBeside(kb, reading, word - Number(/^(more|less)$/.test(tokens[word - 1]?.form)), than);
  const [first, second] = [a, b].map((noun) => amountOfOne(noun?.name ?? ''));
  if (a?.concept && b?.concept && first && second?.unit === first.unit && first.low !== second.low) {
    // WordNet defines each unit, and its definition is the evidence for its kind.
    const facts = [a.concept, b.concept].flatMap((unit) => kindPremises(kb, unit, classesOf(kb, unit)[0]));
    return (first.low > second.low === pole.more ? speaksFor : speaksAgainst)(TRUST.stated, facts);
  }
  const { verdict, score, because } = compare(kb, a?.name ?? '', b?.name ?? '', pole.dimension);
  if (score === null) return null;
  return (verdict === 'MORE') === pole.more ? speaksFor(score, because) : speaksAgainst(score, because);
};

const lasting: Rule = (kb, { tokens, lemmas }) => {
  const unit = tokens.findLastIndex(({ lemma }) => /^(second|minute|hour|day|week|month|year)$/.test(lemma));
  if (unit < 0 || !/\b(take|last)\b/.test(lemmas)) return undefined;
  const one = amountOfOne(tokens[unit].lemma) as Amount;
  const vague = { low: VAGUE_COUNT.low * one.low, high: VAGUE_COUNT.high * one.low };
  const said = amountsIn(tokens).find((amount) => amount.unit === 's') ?? vague;
  const duration = durationFor(kb, tokens);
  if (!duration) return null;
  const ratio = duration.seconds / middleOf(said);
  const bound = /\b(less than|under)\b/.test(lemmas) ? 1 : /\b(more than|over|at least)\b/.test(lemmas) ? -1 : 0;
  const isNear = said.low <= DURATION_SLACK * duration.high && said.high >= duration.low / DURATION_SLACK;
  const trust = duration.fact.origin === 'inferred' ? TRUST.typical : TRUST.excluded;
  return ((bound === 0 ? isNear : bound * Math.log(ratio) <= 0) ? speaksFor : speaksAgainst)(trust, [duration.fact]);
};

const counting: Rule = (kb, { propositions }) => {
  const { verb, mentions } = propositions.find(({ isMain }) => isMain) ?? {};
  const [whole, part] = ['subject', 'object'].map((role) => mentions?.find((mention) => mention.role === role));
  if (verb !== 'have' || !whole || part?.count === undefined) return undefined;
  const [has, had] = [whole.kind === 'anyone' ? ['person'] : whole.names, part.names].map((names) => nounOf(kb, names));
  const count = has && had && countOf(kb, had, has);
  if (!count) return null;
  const agrees = count.isLeast ? part.count >= count.number : part.count === count.number;
  return (agrees ? speaksFor : speaksAgainst)(TRUST.excluded, count.facts);
};

const phraseOf = ({ verb, particle, mentions }: Proposition, object?: string): string => {
  const own = mentions.find(({ role, preposition }) => role !== 'subject' && !/^(before|after)$/.test(preposition));
  return [verb, particle, own?.preposition, object ?? own?.names[0]].filter(Boolean).join(' ');
};

const ordering: Rule = (kb, { propositions }) => {
  const main = propositions.find(({ isMain }) => isMain);
  const clause = propositions.find(({ marker }) => /^(before|after)$/.test(marker));
  const noun = main?.mentions.find(({ preposition }) => /^(before|after)$/.test(preposition));
  if (!main || !(clause ?? noun)) return undefined;
  const object = main.mentions.find(({ role }) => role === 'object')?.names[0];
  const isEarlier = clause?.mentions.some(({ kind, role }) => kind === 'earlier' && role === 'object');
  const other = clause ? phraseOf(clause, isEarlier ? object : undefined) : phraseOf(main, noun?.names[0]);
  const { verdict, score, because } = order(kb, phraseOf(main), other);
  if (score === null || because.length === 0) return null;
  const agrees = (verdict === 'BEFORE') === ((clause?.marker ?? noun?.preposition) === 'before');
  return (agrees ? speaksFor : speaksAgainst)(score, because);
};

export const judgeByAmounts: Rule = (kb, reading) => {
  for (const rule of [fitting, lasting, exceeding, counting, ordering]) {
    const finding = rule(kb, reading);
    if (finding !== undefined) return finding;
  }
  return undefined;
};
