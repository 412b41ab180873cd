import { isActivityId } from '../../../src/core/activity.js';
import type { Consider } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { proposeKin } from './kinship.js';
import { cut, floorOf, isSure } from './lists.js';
import { ANYONE, proposeRoles } from './roles.js';
import { type Scored, Scorer } from './scoring.js';
import { proposeSteps } from './steps.js';
import { proposeSuccessors } from './successors.js';
import { findSynsets } from './synsets.js';
import { ensure } from './tables.js';
import { proposeTraits } from './traits.js';

const MIN_SYNONYMY = 0.55;
const MAX_LIKES = 6;

export interface Selection {
  chosen: Scored[];
  /** Each member's activity synset, commonest first. */
  synsets: ReadonlyMap<Activity, readonly Activity[]>;
}

/** Runs every kind of proposal and keeps the best of each slot. `watch` sees all the candidates. */
export async function select(corpus: Corpus, watch?: Consider): Promise<Selection> {
  const { catalogue, lexicon } = corpus;
  const scorer = new Scorer(lexicon);
  const chosen: Scored[] = [];
  let synsets = new Map<Activity, Activity[]>();
  // While there is room, whatever the text states is kept, and its score says how sure it is.
  const isKept = ({ support }: { support: number }): boolean => catalogue.complete && support > 0;

  const consider: Consider = (candidates, end = 'object') => {
    watch?.(candidates, end);
    const ranked = scorer.rank(
      candidates,
      (score, candidate) => score >= floorOf(candidate.relation) || isKept(candidate),
    );
    if (ranked.length === 0) return;
    const owner = end === 'object' ? ranked[0].subject : (catalogue.find(ranked[0].object.name) as Activity);
    // A list names each sense and each activity synset once, and has one word for just anyone.
    const seen = new Set<unknown>();
    const listable = ranked.filter((item) => {
      const { id, name } = end === 'object' ? item.object : item.subject.term;
      const other = isActivityId(id) ? catalogue.find(name) : undefined;
      const key = (other && synsets.get(other)) ?? (ANYONE.has(name) ? ANYONE : id);
      // In a small corpus everything seems to go together, and a mere likelihood is no reason to infer.
      const likely = catalogue.complete ? isSure(item) : item.score >= floorOf(item.relation);
      return likely && !seen.has(key) && seen.add(key);
    });
    for (const item of new Set([...(listable.length > 0 ? cut(owner, listable) : []), ...ranked.filter(isKept)]))
      chosen.push(item);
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
    similar.filter(({ probability }) => probability >= MIN_SYNONYMY),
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

  await proposeRoles(corpus, likes, consider);
  await proposeSuccessors(corpus, likes, consider);
  proposeSteps(corpus, consider);
  await proposeTraits(corpus, consider);
  return { chosen, synsets };
}
