/** Answers a question with the terms of the facts whose other terms best say what the question says. */
import { ensure, topK } from '../../core/collections.js';
import { RELATION_TABLE, type Relation } from '../../core/relations.js';
import { kindOf, type Term } from '../../core/term.js';
import { categoriesOf } from '../../lexicon/categories.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import type { StoredFact } from '../../store/store.js';
import { within } from '../entries.js';
import type { Kb } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import { factsAround } from './around.js';
import { exactAnswer, type Found } from './exact-answers.js';
import { INTENTS, type Intent } from './intents.js';
import { type Reading, read } from './reading.js';
import type { Answer } from './results.js';
import { worded } from './worded.js';
import { type Cue, coverage, cuesOf, LIGHT, leavesOf, SAYS_SO, wordOf } from './words.js';

const DEFAULT_ITEMS = 5;
const MAX_ITEMS = 100;
/** The best answer needs this merit, and any other this share of the best one's. */
const LEAST = { merit: 0.17, share: 0.3 };
/** What each further fact for an answer counts for, beside the one before. */
const FURTHER = 0.4;
/** What is left of an answer's merit if it is not of the kind that was asked for. */
const OFF_KIND = { wanted: 0.1, focus: 0.4 };
const PROPERTY_WORDS: Record<string, Relation> = {
  color: 'hasColor',
  colour: 'hasColor',
  shape: 'hasShape',
  texture: 'hasTexture',
  taste: 'hasTaste',
  smell: 'hasSmell',
  sound: 'hasSound',
};

/** A term that a fact offers as an answer, how well its place suits the question, and the fact's other terms. */
type Offer = [answer: Term, suits: number, rest: readonly Term[]];

function offersOf(intent: Intent, fact: StoredFact, only?: Relation): Offer[] {
  const { relation, subject, object } = fact;
  const link = RELATION_TABLE[relation].family === 'property' ? 'property' : relation;
  if (only && link === 'property' && relation !== only) return [];
  const offers: Offer[] = [];
  for (const [end, other, suits] of [
    [object, subject, intent.objects?.[link]],
    [subject, object, intent.subjects?.[link]],
  ] as const) {
    const { form } = end;
    const had = form?.kind === 'state' && form.aspect === 'possession' ? form.value : null;
    const answer = had && (intent.isNominal || relation === 'hasPrecondition') ? had : end;
    if (suits && (!intent.isNominal || kindOf(answer.id) === 'thing')) offers.push([answer, suits, leavesOf(other)]);
    if (!intent.within || relation === 'next' || relation === 'similarTo') continue;
    const [preposition, weight] = intent.within;
    const nouns =
      form?.kind === 'activity'
        ? form.arguments
        : form?.kind === 'state' && form.aspect === 'place' && form.value
          ? [{ preposition: form.preposition, term: form.value }]
          : [];
    // What a step or an effect names is a step further from the question.
    const isOwn = end === subject || relation === 'usedFor' || relation === 'capableOf';
    for (const noun of nouns.filter((one) => preposition.test(one.preposition) && kindOf(one.term.id) === 'thing')) {
      const rest = [...leavesOf(end), ...(end === subject ? [] : leavesOf(other))].filter((leaf) => leaf !== noun.term);
      offers.push([noun.term, weight * (isOwn ? 1 : 0.6) * (end === subject ? 0.7 : 1), rest]);
    }
  }
  return offers;
}

const nearest = (cues: readonly Cue[], term: Term): number =>
  cues.reduce((best, { word }) => Math.max(best, word.likeness(term)), 0);

/** How nearly some terms say what the cues do, and nothing else. */
function agreement(cues: readonly Cue[], terms: readonly Term[], extra: readonly Term[] = []): number {
  const covered = coverage(cues, extra.length > 0 ? [...terms, ...extra] : terms);
  if (covered === 0) return 0;
  const telling = terms.filter(({ name }) => !LIGHT_VERBS.has(name));
  const asked = telling.reduce((sum, term) => sum + nearest(cues, term), 0) / (telling.length || 1);
  return covered ** 1.5 * (0.15 + 0.85 * asked ** 2);
}

const standing = ({ score, typicality }: StoredFact): number => score ** 2 * (0.6 + 0.5 * typicality);

function search(
  kb: Kb,
  { focus }: Reading,
  intent: Intent,
  cues: Cue[],
  facts: StoredFact[],
  only?: Relation,
): Found[] {
  const kind =
    intent.isNominal && focus[0] && !intent.framing?.has(focus[0]) ? wordOf(kb, focus.at(-1) ?? '', 'n') : null;
  const asked = cues.filter(({ word }) => word !== kind);
  const byName = new Map<string, { term: Term; offers: { merit: number; fact: StoredFact }[] }>();
  for (const fact of facts)
    for (const [term, suits, rest] of fact.negated ? [] : offersOf(intent, fact, only)) {
      const leaves = leavesOf(term);
      if (leaves.every((leaf) => nearest(asked, leaf) > 0.85 || LIGHT_VERBS.has(leaf.name))) continue;
      const merit = suits * standing(fact) * agreement(asked, rest, leaves.length > 1 ? leaves : []);
      if (merit > 0.01) ensure(byName, term.name, () => ({ term, offers: [] })).offers.push({ merit, fact });
    }
  const found = [...byName].map(([answer, { term, offers }]) => {
    offers.sort((a, b) => b.merit - a.merit);
    const synset = synsetOfTerm(kb, term);
    const isWanted = !intent.wants || (synset >= 0 && categoriesOf(kb.lexicon).any(synset, intent.wants));
    const fits = (isWanted ? 1 : OFF_KIND.wanted) * (!kind || kind.likeness(term) >= SAYS_SO ? 1 : OFF_KIND.focus);
    // Between answers that the facts support alike, the one that goes with the question's words is the likelier.
    const topical = asked.reduce((sum, { word }) => sum + Math.max(0, word.cosine(answer)), 0) / asked.length;
    const support = offers.slice(0, 4).reduce((sum, { merit }, at) => sum + merit * FURTHER ** at, 0);
    return { answer, merit: fits * support * (0.6 + topical), facts: [offers[0].fact] };
  });
  const best = topK(found, MAX_ITEMS, ({ merit }) => merit);
  return best.filter(({ merit }) => best[0].merit >= LEAST.merit && merit >= LEAST.share * best[0].merit);
}

/** The facts that would most help whoever has to answer. A denial is rare, and says the more. */
function mostHelpful(cues: readonly Cue[], facts: readonly StoredFact[], most: number): StoredFact[] {
  const rated = facts.flatMap((fact) => {
    const said = cues.reduce((sum, { word, weight }) => (word.isIn(fact) ? sum + weight : sum), 0);
    const length = leavesOf(fact.subject).length + leavesOf(fact.object).length;
    return said > LIGHT ? { fact, help: (said * standing(fact) * (fact.negated ? 1.3 : 1)) / (1 + 0.05 * length) } : [];
  });
  return topK(rated, 2 * most, ({ help }) => help).map(({ fact }) => fact);
}

export function ask(kb: Kb, question: string, first?: number | null): Answer {
  const most = within('first', first ?? DEFAULT_ITEMS, 0, MAX_ITEMS);
  const reading = read(kb.lexicon, question, 'question');
  const intent = INTENTS.find(({ wording }) => wording.test(reading.lemmas));
  const cues = cuesOf(kb, reading.tokens, intent?.framing);
  const facts = factsAround(kb, cues);
  const hasUnknown = cues.some(({ word }) => word.pos === 'n' && !word.isKnown);
  const only = reading.lemmas.split(' ').find((lemma) => Object.hasOwn(PROPERTY_WORDS, lemma));
  const found =
    exactAnswer(kb, reading, cues) ??
    (intent && cues.length > 0 ? search(kb, reading, intent, cues, facts, PROPERTY_WORDS[only ?? '']) : undefined);
  // "Who won the cup in 1998?" is about one event, and common sense is about none.
  const isHistory =
    reading.asked.some(({ xpos }) => xpos === 'VBD') && reading.asked.some(({ upos }) => /^(PROPN|NUM)$/.test(upos));
  const shown = hasUnknown || isHistory ? [] : (found?.slice(0, most) ?? []);
  const behind = shown.flatMap((one) => one.facts);
  return {
    understood: found !== undefined,
    answers: shown.map(({ answer }) => answer),
    facts: worded(kb, [...behind, ...mostHelpful(cues, facts, most)], most),
  };
}
