/** How likely a statement is. A verdict always rests on facts; how well its words go together only shades the score. */
import { maxBy, wordSet } from '../../core/collections.js';
import { logistic, rounded } from '../../core/numbers.js';
import type { Relation } from '../../core/relations.js';
import type { Term } from '../../core/term.js';
import { isIdentityGroup } from '../../lexicon/decency.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { factsAround } from './around.js';
import { weighCause } from './causes.js';
import { claimOf, type Slot, type SlotClaim } from './claims.js';
import { type Finding, speaksFor, TRUST, type Weighing } from './findings.js';
import { judgeByAmounts } from './measured-claims.js';
import { type Reading, read } from './reading.js';
import type { Judgement } from './results.js';
import { coherenceOf, judgeByRoles } from './roles.js';
import { judgeBySlot } from './slot-claims.js';
import { worded } from './worded.js';
import { bestLikeness, type Cue, cuesOf, LIKENESS, leavesOf, PLACING, type Word } from './words.js';

const UNKNOWN: Judgement = { verdict: 'UNKNOWN', score: 0.5, because: [] };
/** A verdict needs its side to be at least this likely. */
const SURE_ENOUGH = 0.6;
const SUREST = 0.99;
/** The most that the words' coherence moves the log-odds. By itself it never reaches a verdict. */
const MAX_LEAN = 0.35;
const MAX_REASONS = 5;
const LOOSE: readonly Relation[] = ['next', 'similarTo', 'exceeds', 'hasStep'];
/** That two words stand in one fact does not put one in these slots of the other. */
const STRICT_SLOTS: readonly Slot[] = ['property', 'kind', 'part', 'material', 'goal'];
const HOLDING = wordSet('hold carry contain store');
const FITTING_COSINE = 0.4;
const FRAMING = wordSet('need require use usual');

/** A fact that has every word of the statement, in whatever slot. */
function byMention(words: readonly Word[], facts: readonly StoredFact[]): Finding | undefined {
  const says = ({ subject, object, relation }: StoredFact): boolean => {
    const leaves = [...leavesOf(subject), ...leavesOf(object)];
    if (LOOSE.includes(relation) || words.some((word) => bestLikeness(word, leaves) < LIKENESS.kind)) return false;
    // One term must not stand for two words.
    return new Set(words.map((word) => maxBy(leaves, (leaf) => word.likeness(leaf)))).size === words.length;
  };
  const best =
    words.length < 2
      ? undefined
      : maxBy(
          facts.filter((fact) => !fact.negated && says(fact)),
          ({ score }) => score,
        );
  return best && speaksFor(Math.min(TRUST.alike, best.score), [best]);
}

/** Whether some fact has a claim's holder on one side and a noun of its value on the other. */
function areJoined({ holder, value }: SlotClaim, facts: readonly StoredFact[]): boolean {
  const has = (words: readonly Word[], term: Term): boolean =>
    words.some((word) => word.pos === 'n' && bestLikeness(word, leavesOf(term)) >= LIKENESS.synonym);
  return facts.some(
    ({ subject, object, negated, score }) =>
      !negated &&
      score > TRUST.alike &&
      ((has(holder, subject) && has(value, object)) || (has(holder, object) && has(value, subject))),
  );
}

/** "Butter melts in a pan" is likely if butter melts, and pans go with butter. */
function byBareDeed({ holder, value, deed }: SlotClaim, facts: readonly StoredFact[]): Finding | undefined {
  const [verb, ...setting] = value;
  const isBare = deed?.mentions.every(({ role }) => role !== 'object') && !deed.attribute && verb?.pos === 'v';
  if (!isBare || holder.length === 0 || PLACING.has(verb.name)) return undefined;
  const goes = setting.every((word) => holder[0].cosine(word.name) + verb.cosine(word.name) > 2 * FITTING_COSINE);
  const doings = facts.filter(({ relation }) => relation === 'capableOf' || relation === 'hasEffect');
  const finding = goes ? byMention([holder[0], verb], doings) : undefined;
  return finding && speaksFor(TRUST.typical, finding.facts);
}

function findingFor(kb: Kb, reading: Reading, cues: Cue[], facts: StoredFact[]): Finding | undefined {
  const claim = claimOf(kb, reading);
  const bySlot = claim && judgeBySlot(kb, claim, facts);
  const isFirm = bySlot && (bySlot.probability > TRUST.alike || bySlot.probability < 1 - TRUST.atypical - 0.01);
  if (isFirm || (claim && STRICT_SLOTS.includes(claim.slot))) return bySlot;
  const isIdle = (verb: string): boolean =>
    LIGHT_VERBS.has(verb) || HOLDING.has(verb) || (claim?.slot === 'place' && PLACING.has(verb));
  const words = cues.map(({ word }) => word).filter(({ name, pos }) => pos !== 'v' || !isIdle(name));
  const weak =
    byMention(words, facts) ??
    (claim?.slot === 'deed' ? (byBareDeed(claim, facts) ?? judgeByRoles(kb, claim, facts, bySlot)) : bySlot);
  // What goes with a thing in some way is not out of place with it.
  return claim && weak && weak.probability < 0.5 && areJoined(claim, facts) ? undefined : weak;
}

function weigh(kb: Kb, reading: Reading, cues: Cue[]): Weighing {
  const measured = judgeByAmounts(kb, reading);
  if (measured !== undefined) return { finding: measured ?? undefined, coherence: 0 };
  const facts = factsAround(kb, cues);
  return { finding: findingFor(kb, reading, cues, facts), coherence: coherenceOf(reading, cues, facts) };
}

export function judgeReading(kb: Kb, reading: Reading): Judgement {
  const cues = cuesOf(kb, reading.tokens, FRAMING);
  const isUnknown = cues.some(
    ({ word }) =>
      word.pos !== 'a' &&
      !word.isKnown &&
      !reading.tokens.some(({ upos, lemma }) => upos === 'PROPN' && lemma.toLowerCase() === word.name),
  );
  if (reading.asks !== 'whether' || cues.length === 0 || isUnknown) return UNKNOWN;
  // Not even the words' vectors may lean for or against a people or a faith.
  if (
    cues.some(({ word: { concept } }) => concept && concept.synset >= 0 && isIdentityGroup(kb.lexicon, concept.synset))
  )
    return UNKNOWN;
  const { finding, coherence } = weighCause(kb, reading) ?? weigh(kb, reading, cues);
  const lean = MAX_LEAN * Math.tanh(coherence);
  const found = Math.min(SUREST, Math.max(1 - SUREST, finding?.probability ?? 0.5));
  const odds = Math.log(found / (1 - found)) + lean;
  const main = reading.propositions.find(({ isMain }) => isMain);
  const isNegated = main ? main.negated : /\b(not|never|no)\b/.test(reading.lemmas);
  const score = rounded(logistic(isNegated ? -odds : odds), 3);
  if (!finding || Math.max(score, 1 - score) < SURE_ENOUGH) return { ...UNKNOWN, score };
  // One part can make "A and B" false, but not true.
  const links = reading.tokens.filter(({ deprel }) => deprel === 'cc').map(({ lemma }) => lemma);
  if (links.length > 0 && (score > 0.5 || isNegated || links.includes('or'))) return UNKNOWN;
  return { verdict: score > 0.5 ? 'LIKELY' : 'UNLIKELY', score, because: worded(kb, finding.facts, MAX_REASONS) };
}

export const judge = (kb: Kb, statement: string): Judgement =>
  judgeReading(kb, read(kb.lexicon, statement, 'statement'));
