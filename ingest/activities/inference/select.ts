import { isActivityId } from '../../../src/core/activity.js';
import { ensure } from '../../../src/core/collections.js';
import { genericGroup } from '../../../src/lexicon/generic-fillers.js';
import type { Consider } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { proposeKin } from './kinship.js';
import { cut, floorOf, isAttested, isScript, isSure } from './lists.js';
import { proposeRoles } from './roles.js';
import { type Scored, Scorer } from './scoring.js';
import { proposeSteps } from './steps.js';
import { proposeSuccessors } from './successors.js';
import { findSynsets } from './synsets.js';
import { proposeTraits } from './traits.js';

const MIN_SYNONYMY = 0.55;
const TWO_STEPS = { overlap: 0.15, odds: 1 };
const MAX_LIKES = 6;

/** One washes the dishes and then rinses them: texts have both, and in one order. */
const areTwoSteps = ({ episodes, precedence }: Corpus, a: Activity, b: Activity): boolean =>
  episodes.overlap(a.number, b.number) >= TWO_STEPS.overlap && Math.abs(precedence.odds(a, b)) >= TWO_STEPS.odds;

export interface Selection {
  chosen: Scored[];
  /** What several documents state, and is likely, but is in no list. */
  attested: Scored[];
  /** The activities that have a script, with the key nouns of their accounts. */
  tasks: ReadonlyMap<Activity, readonly string[]>;
  /** Each member's activity synset, commonest first. */
  synsets: ReadonlyMap<Activity, readonly Activity[]>;
}

/** Runs every kind of proposal and keeps the best of each slot. `watch` sees all the candidates. */
export async function select(corpus: Corpus, watch?: Consider): Promise<Selection> {
  const { catalogue, lexicon } = corpus;
  const scorer = new Scorer(corpus);
  const chosen: Scored[] = [];
  const attested: Scored[] = [];
  const tasks: Activity[] = [];
  let synsets = new Map<Activity, Activity[]>();
  // While there is room, whatever the text states is kept, and its score says how sure it is.
  const isKept = ({ support }: { support: number }): boolean => catalogue.complete && support > 0;

  const consider: Consider = (candidates, end = 'object') => {
    watch?.(candidates, end);
    const ranked = scorer.rank(
      candidates,
      (score, candidate) => score >= floorOf(candidate.relation) || isKept(candidate) || isAttested(score, candidate),
    );
    if (ranked.length === 0) return;
    const owner = end === 'object' ? ranked[0].subject : (catalogue.find(ranked[0].object.name) as Activity);
    // In a small corpus everything seems to go together, and a mere likelihood is no reason to infer.
    const likely = ranked.filter((item) => (catalogue.complete ? isSure(item) : item.score >= floorOf(item.relation)));
    // A list names each sense, each activity synset and each group of generic words once.
    const seen = new Set<unknown>();
    const distinct = likely.filter((item) => {
      const { id, name } = end === 'object' ? item.object : item.subject.term;
      const other = isActivityId(id) ? catalogue.find(name) : undefined;
      const key = (other && synsets.get(other)) ?? genericGroup(name) ?? id;
      return !seen.has(key) && seen.add(key);
    });
    const listed = new Set([...(distinct.length > 0 ? cut(owner, distinct, likely) : []), ...ranked.filter(isKept)]);
    if (distinct.length > 0 && isScript(distinct)) tasks.push(owner);
    for (const item of listed) chosen.push(item);
    for (const item of ranked) if (!listed.has(item) && isAttested(item.score, item)) attested.push(item);
  };

  proposeKin(corpus, consider);
  const similar = chosen
    .filter(({ relation }) => relation === 'similarTo')
    .map(({ subject, object, score, typicality }) => ({
      a: subject,
      b: catalogue.find(object.name) as Activity,
      probability: score * typicality,
    }));
  synsets = findSynsets(
    similar.filter(({ a, b, probability }) => probability >= MIN_SYNONYMY && !areTwoSteps(corpus, a, b)),
    lexicon,
  );
  const alike = new Map<Activity, Activity[]>();
  for (const { a, b } of similar) ensure(alike, a, () => []).push(b);
  for (const [activity, synset] of synsets) {
    alike.set(
      activity,
      [...new Set([...synset, ...(alike.get(activity) ?? [])])]
        .filter((other) => other !== activity)
        .slice(0, MAX_LIKES),
    );
  }
  const likes = (activity: Activity): readonly Activity[] => alike.get(activity) ?? [];

  await proposeRoles(corpus, likes, scorer, consider);
  await proposeSuccessors(corpus, likes, consider);
  const keyNouns = proposeSteps(corpus, consider);
  await proposeTraits(corpus, likes, consider);
  return { chosen, attested, synsets, tasks: new Map(tasks.map((task) => [task, keyNouns.get(task) ?? []])) };
}
