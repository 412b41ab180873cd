import { type ActivityRecord, type Task, UNLISTED, type Visual } from '../../src/core/activity.js';
import { ensure, topK } from '../../src/core/collections.js';
import { type Fact, factId, makeFact, type Term } from '../../src/core/fact.js';
import type { PrecedenceRow } from '../../src/core/precedence.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';
import type { Counts, Infer } from '../mining/miner.js';
import { withoutCycles } from '../parts/acyclic.js';
import type { Candidate } from './inference/candidate.js';
import type { Activity, Catalogue } from './inference/catalogue.js';
import { readCorpus } from './inference/corpus.js';
import type { Scored } from './inference/scoring.js';
import { type Selection, select } from './inference/select.js';

const MAX_VISUALS = 10;
const MAX_EVIDENCE = 3;
const MARKING_NOUNS = 5;
const TASKS_OF_A_NOUN = 40;

const idOf = (claim: NonNullable<Candidate['lender']>): string => factId({ dimension: null, negated: false, ...claim });

async function toFacts(chosen: readonly Scored[], counts: Counts): Promise<Fact[]> {
  const stated = new Set(
    chosen
      .filter(({ support, negated }) => support > 0 && !negated)
      .map(({ subject, relation, object }) => idOf({ subject: subject.term, relation, object })),
  );
  const premises = chosen.map(({ lender }) => (lender && stated.has(idOf(lender)) ? [idOf(lender)] : []));
  const sightings = chosen.map(({ basis, support }, index) =>
    premises[index].length > 0 ? [] : basis.sightings.slice(0, support > 0 ? MAX_EVIDENCE : 2),
  );
  const found = await counts.evidence(sightings.flat());
  return chosen.map(({ subject, relation, object, negated, score, typicality, support, basis }, index) => {
    const evidence = sightings[index].flatMap((sighting) => found.get(sighting) ?? []);
    const sources = [...new Set([...basis.sources, ...evidence.map(({ source }) => source)])].sort();
    return makeFact({
      subject: subject.term,
      relation,
      object,
      negated,
      score,
      typicality: typicality === UNLISTED ? UNLISTED : Math.max(0.01, Math.sqrt(typicality)),
      support,
      origin: support > 0 ? 'mined' : 'inferred',
      sources,
      evidence,
      premises: premises[index],
    });
  });
}

function termOf(lexicon: Lexicon, name: string, senses: readonly WeightedSense[], pos: Pos): Term | null {
  const synset = senses[0]?.synset ?? lexicon.senses(name, pos)[0];
  return synset === undefined ? null : { id: lexicon.id(synset), name };
}

/** An edge may be chosen from both of its ends. */
function withoutRepeats(items: readonly Scored[]): Scored[] {
  const seen = new Set<string>();
  return items.filter(({ subject, relation, object }) => {
    const key = relation === 'next' && `${subject.number} ${object.id}`;
    return !key || (!seen.has(key) && seen.add(key));
  });
}

function indexTasks(tasks: Selection['tasks']): Map<string, Task[]> {
  const byNoun = new Map<string, Activity[]>();
  for (const [task, nouns] of tasks)
    for (const noun of nouns.slice(0, MARKING_NOUNS)) ensure(byNoun, noun, () => []).push(task);
  const nounsOf = (task: Activity): readonly string[] => tasks.get(task) ?? [];
  return new Map(
    Array.from(byNoun, ([noun, marked]) => [
      noun,
      topK(
        marked,
        TASKS_OF_A_NOUN,
        (task) => Math.log(1 + task.mentions.weight) / (1 + nounsOf(task).indexOf(noun)),
      ).map((task) => ({ id: task.term.id, nouns: nounsOf(task) })),
    ]),
  );
}

interface Decided extends Selection {
  catalogue: Catalogue;
  precedence: Map<string, PrecedenceRow>;
}

/** Lets go of the corpus, which is most of a build's memory, before the facts are made. */
async function decide(counts: Counts, lexicon: Lexicon): Promise<Decided> {
  const corpus = await readCorpus(counts, lexicon);
  return { ...(await select(corpus)), catalogue: corpus.catalogue, precedence: corpus.precedence.rows() };
}

export const infer: Infer = async (counts, lexicon) => {
  const { chosen, attested, synsets, tasks, catalogue, precedence } = await decide(counts, lexicon);
  const visuals = new Map<string, Visual[]>();
  await counts.scan('visual', ({ subject, object }) => {
    const list = ensure(visuals, subject, () => []);
    if (list.length < MAX_VISUALS) list.push(JSON.parse(object));
  });
  const activities = new Map<string, ActivityRecord>();
  for (const activity of catalogue.activities) {
    const { term, verb, object, mentions } = activity;
    activities.set(term.id, {
      name: term.name,
      verb: termOf(lexicon, verb, mentions.subjectSenses, 'v') as Term,
      object: termOf(lexicon, object, mentions.objectSenses, 'n'),
      support: mentions.documents,
      synonyms: (synsets.get(activity) ?? []).filter((other) => other !== activity).map((other) => other.term.name),
      visuals: visuals.get(term.name) ?? [],
    });
  }
  const unlisted = attested.map((item) => Object.assign(item, { typicality: UNLISTED }));
  const facts = await toFacts(withoutRepeats([...chosen, ...unlisted]), counts);
  const isParent = ({ relation }: Fact): boolean => relation === 'typeOf';
  return {
    facts: [...facts.filter((fact) => !isParent(fact)), ...withoutCycles(facts.filter(isParent))],
    tables: { activities, precedence, tasks: indexTasks(tasks) },
  };
};
