// What like activities offer for the roles, properties and neighbours of one that the KB has not seen, and how sure each is.
import { activityTerm, isActivityId, listName } from '../../core/activity.js';
import { addCount, ensure, groupBy, topK } from '../../core/collections.js';
import { compareFacts, type Term } from '../../core/fact.js';
import { type Relation, ROLE_RELATIONS } from '../../core/relations.js';
import type { Evidence, Side } from '../../learn/pair-model.js';
import { loadVectors } from '../../learn/vectors.js';
import { activityModel, activitySide, senseSide } from '../../lexicon/activity-model.js';
import { type ActivityParts, splitActivityName } from '../../lexicon/activity-phrase.js';
import { genericGroup } from '../../lexicon/generic-fillers.js';
import { glossWords } from '../../lexicon/gloss-words.js';
import type { End } from '../../store/records.js';
import { type Entry, objectsOf, subjectsOf } from '../entries.js';
import { type Kb, perTerm } from '../kb.js';
import { borrowedEntry } from './borrowing.js';
import { isNearlySame, type Lender, lendersOf } from './lenders.js';
import { closeness } from './likeness.js';

const MIN_SCORE = 0.4;
const MAX_VALUES = 10;
const TOPIC_NOUNS = 20;
/** What the verb and the object each count for in a topic, beside its commonest noun. */
const OWN_WORD = 1;

/** A value that some lenders have. */
export interface Offer {
  /** The lenders' entries, best first. */
  entries: Entry[];
  /** One of the lenders is nearly the same activity. */
  vouched: boolean;
  /** The head of the model that scores it. */
  head: string;
  sides: [Side, Side];
  evidence: Evidence;
}

interface Loan {
  lender: Lender;
  entry: Entry;
}

const weightOf = ({ lender, entry }: Loan): number => lender.likeness * entry.score;

function loansOf(kb: Kb, lenders: readonly Lender[], relations: readonly Relation[], end: End): Loan[] {
  const read = end === 'object' ? objectsOf : subjectsOf;
  return lenders.flatMap((lender) => read(kb, lender.id, relations).map((entry) => ({ lender, entry })));
}

/** An activity's topic, as its lenders' roles suggest it. A build has the activity's own passages instead. */
const topicOf = perTerm((kb, { name }): Float32Array => {
  const lent = new Map<string, number>();
  for (const loan of loansOf(kb, lendersOf(kb, name), ROLE_RELATIONS, 'object'))
    addCount(lent, loan.entry.name, weightOf(loan) * loan.entry.fact.typicality ** 2);
  const nouns = topK(lent, TOPIC_NOUNS, ([, weight]) => weight);
  const weights = new Map<string, number>();
  const add = (phrase: string, weight: number): void => addCount(weights, phrase.split(' ').at(-1), weight);
  for (const [noun, weight] of nouns) add(noun, weight / nouns[0][1] / 2);
  const { verb, object } = splitActivityName(name);
  for (const word of [verb, object]) add(word, OWN_WORD);
  return loadVectors().blend([...weights.keys()], (word) => weights.get(word) as number);
});

/** How strongly the lenders of each kind have a value. */
function loanEvidence(loans: readonly Loan[], lenders: readonly Lender[]): Record<string, number> {
  const [object, verb] = [true, false].map((sharesObject) => {
    const isKind = (lender: Lender): boolean => lender.sharesObject === sharesObject;
    const weights = loans.filter(({ lender }) => isKind(lender)).map(weightOf);
    const possible = lenders.filter(isKind).reduce((sum, { likeness }) => sum + likeness, 0);
    const sum = weights.reduce((total, weight) => total + weight, 0);
    return { best: Math.max(0, ...weights), share: Math.sqrt(sum / (possible + 0.5)), possible: Math.log1p(possible) };
  });
  return {
    objectBest: object.best,
    objectShare: object.share,
    objectLenders: object.possible,
    verbBest: verb.best,
    verbShare: verb.share,
    verbLenders: verb.possible,
    bothShares: object.share * verb.share,
    likest: Math.max(...loans.map(({ lender }) => lender.likeness)),
    nearlySame: Math.max(0, ...loans.filter(({ lender }) => isNearlySame(lender)).map(weightOf)),
    surest: Math.max(...loans.map(({ entry }) => entry.score)),
    typicality: Math.max(...loans.map(({ entry }) => entry.fact.typicality)),
    stated: Math.log1p(loans.filter(({ entry }) => entry.fact.support > 0).length),
  };
}

/** How a value's words stand to the activity's. */
function wordEvidence({ lexicon }: Kb, { verb, object }: ActivityParts, value: Term): Record<string, number> {
  if (isActivityId(value.id)) {
    const other = splitActivityName(value.name);
    return {
      likeVerb: closeness(other.verb, verb),
      likeObject: closeness(other.object, object),
      sameVerb: Number(other.verb === verb),
      sameObject: Number(other.object === object),
    };
  }
  const synset = lexicon.byId(value.id);
  const [likeVerb, likeObject] = [closeness(value.name, verb), closeness(value.name, object)];
  const [usual = synset] = lexicon.senses(object, 'n');
  return {
    likeVerb,
    likeObject,
    likeBoth: Math.min(likeVerb, likeObject),
    glossHasVerb: Number(glossWords(lexicon)(synset).has(verb)),
    glossHasObject: Number(glossWords(lexicon)(synset).has(object)),
    inObjectGloss: Number(glossWords(lexicon)(usual).has(value.name)),
    kindOfObject: Number(lexicon.isA(synset, usual) || lexicon.isA(usual, synset)),
  };
}

/** `end` is the end of the facts at which the values stand. */
export function offersFor(kb: Kb, name: string, relations: readonly Relation[], end: End): Offer[] {
  const parts = splitActivityName(name);
  const lenders = lendersOf(kb, name);
  const topic = topicOf(kb, activityTerm(name));
  const own = activitySide(end === 'object' ? 'subject' : 'object', parts, topic);
  const loans = loansOf(kb, lenders, relations, end)
    .filter(({ entry }) => entry.name !== name && entry.name !== parts.object)
    .sort((a, b) => weightOf(b) - weightOf(a));
  return Array.from(
    groupBy(loans, ({ entry }) => `${listName(entry.fact.relation)} ${entry.name}`).values(),
    (alike) => {
      const [{ entry: value }] = alike;
      const other = isActivityId(value.id)
        ? activitySide(end, splitActivityName(value.name))
        : senseSide(kb.lexicon, value);
      const vector = other.vectors.word ?? other.vectors[`${end} noun`];
      const nearTopic = { topic: vector.reduce((sum, part, at) => sum + part * topic[at], 0) };
      return {
        entries: alike.map(({ entry }) => entry),
        vouched: alike.some(({ lender }) => isNearlySame(lender)),
        head: `borrowed ${listName(value.fact.relation)}`,
        sides: end === 'object' ? [own, other] : [other, own],
        evidence: [loanEvidence(alike, lenders), wordEvidence(kb, parts, value), nearTopic],
      };
    },
  );
}

/** The likely offers, as inferred facts. Where there are none, the best that nearly the same activity has. */
export function acceptOffers(kb: Kb, activity: Term, relations: readonly Relation[], end: End): Entry[] {
  const model = activityModel();
  // All the offers share the activity's own side.
  const embeddings = new Map<Side, Float32Array>();
  const ranked = offersFor(kb, activity.name, relations, end)
    .flatMap(({ entries, vouched, head, sides, evidence }) => {
      const [first, second] = sides.map((side) => ensure(embeddings, side, () => model.embed(side)));
      const score = model.heads[head].probability(first, second, evidence);
      if (score < MIN_SCORE && !vouched) return [];
      const typicality = Math.sqrt(model.heads[`${head} typical`].probability(first, second, evidence));
      return borrowedEntry(activity, entries, end, { score, typicality });
    })
    .sort((a, b) => compareFacts(a.fact, b.fact));
  const groups = groupBy(ranked, ({ name, fact }) => `${fact.relation} ${genericGroup(name) ?? name}`);
  const likely = Array.from(groups.values(), ([best]) => best).filter(({ score }) => score >= MIN_SCORE);
  return likely.length > 0 ? likely.slice(0, MAX_VALUES * relations.length) : ranked.slice(0, 1);
}
