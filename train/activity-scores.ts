/**
 * Fits the scores of activities' facts to the model-labelled claims, and prints their precision on activities that were
 * held out. Usage: node dist/train/activity-scores.js KB [CACHE]
 */
import { type Corpus, readCorpus } from '../ingest/activities/inference/corpus.js';
import { Ends } from '../ingest/activities/inference/scoring.js';
import { select } from '../ingest/activities/inference/select.js';
import { activityTerm, listName } from '../src/core/activity.js';
import { PROPERTY_RELATIONS, ROLE_RELATIONS } from '../src/core/relations.js';
import { writeModel } from '../src/learn/packed.js';
import { PairModel } from '../src/learn/pair-model.js';
import { ACTIVITY_MODEL } from '../src/lexicon/activity-model.js';
import { offersFor } from '../src/query/activities/offers.js';
import { type Kb, openKb } from '../src/query/kb.js';
import { GRADE, readLabels } from './activity-labels.js';
import { precisionByBand } from './scoring/lists.js';
import { fitPairs, type Pair } from './scoring/pairs.js';
import { countsOf } from './things/tallies.js';

/** One activity in this many is kept out of the fit that is measured. */
const HELD_OUT = 5;

const labels = readLabels();

/** The labelled candidates of a build, each with its grade as its target. */
async function gradeCandidates(whole: Corpus): Promise<Pair[]> {
  const corpus: Corpus = {
    ...whole,
    subjects: whole.subjects.filter(({ term }) => labels.has(term.name)),
    asked: ({ term }, relation) => [...(labels.get(term.name)?.[listName(relation)]?.keys() ?? [])],
  };
  const ends = new Ends(corpus, (side) => side);
  const graded: Pair[] = [];
  await select(corpus, (candidates, end) => {
    for (const { subject, relation, object, features: evidence } of candidates) {
      const head = listName(relation);
      const [group, list, value] =
        end === 'subject' ? [object.name, 'previous', subject.term.name] : [subject.term.name, head, object.name];
      const target = labels.get(group)?.[list]?.get(value);
      if (target !== undefined)
        graded.push({ head, group, sides: [ends.subject(subject), ends.object(object)], evidence, target });
    }
  });
  return graded;
}

/** The same for what a query is offered for a labelled activity that the KB lacks. */
function gradeOffers(kb: Kb, group: string): Pair[] {
  if (kb.store.table('activities', activityTerm(group).id)) return [];
  const after = offersFor(kb, group, [...ROLE_RELATIONS, ...PROPERTY_RELATIONS, 'next'], 'object');
  return [...after, ...offersFor(kb, group, ['next'], 'subject')].flatMap((offer, at) => {
    const [{ name, fact }] = offer.entries;
    const target = labels.get(group)?.[at < after.length ? listName(fact.relation) : 'previous']?.get(name);
    return target === undefined ? [] : { ...offer, group, target };
  });
}

const sensible = (graded: Pair): Pair => ({ ...graded, target: Number(graded.target >= GRADE.sensible) });
const typical = (graded: Pair): Pair[] =>
  graded.target < GRADE.sensible
    ? []
    : [{ ...graded, head: `${graded.head} typical`, target: Number(graded.target === GRADE.typical) }];
const fitGrades = (graded: readonly Pair[]): ReturnType<typeof fitPairs> =>
  fitPairs([...graded.map(sensible), ...graded.flatMap(typical)]);

const [folder, cache] = process.argv.slice(2);
const kb = await openKb(folder);
const graded = [
  ...(await gradeCandidates(await readCorpus(await countsOf(folder, 'activities', cache), kb.lexicon))),
  ...[...labels.keys()].flatMap((name) => gradeOffers(kb, name)),
];
await kb.store.close();

const heldOut = new Set([...labels.keys()].filter((_, at) => at % HELD_OUT === 0));
const model = PairModel.unpack(fitGrades(graded.filter(({ group }) => !heldOut.has(group))));
const tested = graded.filter(({ group }) => heldOut.has(group)).map(sensible);
const scores = tested.map(({ head, sides: [first, second], evidence }) =>
  model.heads[head].probability(model.embed(first), model.embed(second), evidence),
);
console.log(
  precisionByBand(
    tested.map(({ head, target }) => ({ list: head, id: '', target })),
    scores,
  ),
);
writeModel(ACTIVITY_MODEL, fitGrades(graded));
