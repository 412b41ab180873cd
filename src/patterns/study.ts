// From framed documents to the result.
import { TacitError } from '../core/errors.js';
import { rounded } from '../core/numbers.js';
import { bootstrap } from './bootstrap.js';
import type { Collection, Occurrence } from './collection.js';
import { fillEvents } from './events.js';
import { type AcceptedRule, Learner } from './learner.js';
import { fits, type Pattern } from './pattern.js';
import type { Plan } from './plan.js';
import type { Discovery, FoundPattern, Stop } from './results.js';
import { type Rule, type ScenarioFile, writeScenarioFile } from './scenario-file.js';
import { WordSpace } from './words.js';

const EXAMPLES = 3;
/** Enough to keep the order of the documents that are all but certain. */
const RELEVANCE_PLACES = 6;

function markedDocuments({ documents }: Collection, ids: readonly string[]): number[] {
  const known = new Set(documents.map(({ id }) => String(id)));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new TacitError('BAD_INPUT', `"${unknown}" is marked relevant, but no document has that id`);
  const marked = new Set(ids);
  return [...documents.keys()].filter((at) => marked.has(String(documents[at].id)));
}

/** A veto removes a given line that is spelt like it, and a learnt one that mostly matches what it does. */
function withoutVetoed(collection: Collection, file: ScenarioFile): ScenarioFile {
  const barred = new Set(file.vetoes.flatMap((veto) => collection.find(veto)).map(({ frame }) => frame));
  const isVetoed = ({ pattern, confidence }: Rule): boolean => {
    if (file.vetoes.some(({ text }) => text === pattern.text)) return true;
    const found = confidence < 1 ? collection.find(pattern) : [];
    return 2 * found.filter(({ frame }) => barred.has(frame)).length > found.length;
  };
  return { ...file, rules: file.rules.filter((rule) => !isVetoed(rule)) };
}

function unmatched(collection: Collection, what: string, pattern: Pattern): string[] {
  if (collection.find(pattern).length > 0) return [];
  const loose = pattern.slots.length > 0 && collection.find({ ...pattern, slots: [] }).length > 0;
  const named = pattern.verbs.length + pattern.nouns.length > 0;
  const hint = loose && named ? ' Its verb or noun occurs, but not with those fillers: try * in their place.' : '';
  return [`The ${what} "${pattern.text}" matches nothing.${hint}`];
}

function commonCompound({ slots }: Pattern, found: readonly Occurrence[]): string | null {
  if (slots.length !== 1) return null;
  const compounds = found.map(
    ({ frame }) => frame.fillers.find((filler) => slots[0].terms.some((term) => fits(filler, term)))?.compound,
  );
  const isMost = (compound?: string): boolean =>
    2 * compounds.filter((other) => other === compound).length > found.length;
  return [...new Set(compounds)].find(isMost) ?? null;
}

function describe(collection: Collection, relevance: Float64Array, rule: AcceptedRule): FoundPattern {
  const { pattern, round, score, confidence, event } = rule;
  const occurrences = collection.find(pattern);
  const firsts = new Map(occurrences.toReversed().map((found) => [found.document, found]));
  const examples = [...firsts.values()]
    .sort(
      (a, b) =>
        a.frame.sentence - b.frame.sentence || relevance[b.document] - relevance[a.document] || a.document - b.document,
    )
    .slice(0, EXAMPLES)
    .map((found) => ({ document: collection.documents[found.document].id, sentence: collection.sentenceOf(found) }));
  const compound = commonCompound(pattern, occurrences);
  return { pattern: pattern.text, compound, round, score, confidence, matches: firsts.size, event, examples };
}

function learn(collection: Collection, learners: Learner[], plan: Plan): Stop {
  const [{ grades, file, marked }] = learners;
  if (marked.length === 0 && grades.byPatterns.every((value) => value === 0) && !(plan.rounds === 0 && file.words))
    return { reason: 'unmatched', message: 'Stopped at once: the seeds match nothing in these documents.' };
  if (plan.rounds > 0) return bootstrap(collection, learners, plan);
  if (plan.words && file.words) grades.useWords(file.words);
  return { reason: 'rounds', message: 'No rounds were asked for: the patterns were applied as they are.' };
}

export function study(collection: Collection, plan: Plan): Discovery {
  const space = new WordSpace(collection.documents);
  const marked = markedDocuments(collection, plan.relevant);
  const scenario = new Learner(collection, space, withoutVetoed(collection, plan.scenario), marked);
  const rivals = plan.rivals.map((file) => new Learner(collection, space, withoutVetoed(collection, file)));
  const stopped = learn(collection, [scenario, ...rivals], plan);
  const { grades, rules, file } = scenario;
  const relevance = grades.relevance();
  // The bias alone is no reason to keep a document of which nothing was read.
  for (const [at, { sentences }] of collection.documents.entries()) if (sentences.length === 0) relevance[at] = 0;
  for (const document of marked) relevance[document] = 1;
  const patternsOf = (learner: Learner): FoundPattern[] =>
    learner.rules.map((rule) => describe(collection, learner.grades.relevance(), rule));
  const patterns = patternsOf(scenario);
  const unmatchedSeeds = (learner: Learner, what: string): string[] =>
    learner.rules.flatMap(({ pattern, confidence }) => (confidence === 1 ? unmatched(collection, what, pattern) : []));
  const foreign = collection.documents.filter((document) => document.foreign);
  const noted = rules.map((rule, at) => ({
    ...rule,
    note: rule.round > 0 ? `round ${rule.round}, ${patterns[at].matches} documents` : undefined,
  }));
  return {
    patterns,
    documents: [...relevance.keys()]
      .sort((a, b) => relevance[b] - relevance[a])
      .map((at) => ({
        id: collection.documents[at].id,
        relevance: rounded(relevance[at], RELEVANCE_PLACES),
        byPatterns: rounded(grades.byPatterns[at], RELEVANCE_PLACES),
      })),
    events: fillEvents(collection, rules, relevance),
    rivals: rivals.map((rival) => ({ patterns: patternsOf(rival) })),
    stopped,
    warnings: [
      ...(foreign.length > 0
        ? [`Patterns read only English. Documents left unread: ${foreign.length}, such as "${foreign[0].id}".`]
        : []),
      // New text need not have every seed of a file that has already learnt from them.
      ...(plan.rounds === 0 && rules.some(({ confidence }) => confidence < 1) ? [] : unmatchedSeeds(scenario, 'seed')),
      ...rivals.flatMap((rival) => unmatchedSeeds(rival, "rival's seed")),
      ...(plan.rounds > 0 ? file.vetoes.flatMap((veto) => unmatched(collection, 'veto', veto)) : []),
    ],
    file: writeScenarioFile({ rules: noted, vetoes: file.vetoes, words: grades.words }),
  };
}
