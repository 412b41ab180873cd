import type { ActivityRecord, Visual } from '../../src/core/activity.js';
import { type Fact, factId, makeFact, type Term } from '../../src/core/fact.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';
import type { Counts, Infer } from '../mining/miner.js';
import { withoutCycles } from '../parts/acyclic.js';
import type { Candidate } from './inference/candidate.js';
import { readCorpus } from './inference/corpus.js';
import type { Scored } from './inference/scoring.js';
import { select } from './inference/select.js';
import { ensure } from './inference/tables.js';

const MAX_VISUALS = 10;
const MAX_EVIDENCE = 3;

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
      typicality: Math.sqrt(typicality),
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

export const infer: Infer = async (counts, lexicon) => {
  const corpus = await readCorpus(counts, lexicon);
  const { chosen, synsets } = await select(corpus);
  const visuals = new Map<string, Visual[]>();
  await counts.scan('visual', ({ subject, object }) => {
    const list = ensure(visuals, subject, () => []);
    if (list.length < MAX_VISUALS) list.push(JSON.parse(object));
  });
  const activities = new Map<string, ActivityRecord>();
  for (const activity of corpus.catalogue.activities) {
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
  // An edge may be chosen from both of its ends.
  const distinct = new Map(
    chosen.map((item) => [`${item.subject.number} ${item.relation} ${item.object.id} ${item.negated}`, item]),
  );
  const facts = await toFacts([...distinct.values()], counts);
  const isParent = ({ relation }: Fact): boolean => relation === 'typeOf';
  return {
    facts: [...facts.filter((fact) => !isParent(fact)), ...withoutCycles(facts.filter(isParent))],
    tables: { activities, precedence: corpus.precedence.rows },
  };
};
