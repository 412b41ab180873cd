import type { Relation } from '../../../src/core/relations.js';
import type { Consider } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { proposeKin } from './kinship.js';
import { proposeRoles } from './roles.js';
import { type Scored, Scorer } from './scoring.js';
import { proposeSteps } from './steps.js';
import { proposeSuccessors } from './successors.js';
import { findSynsets } from './synsets.js';
import { ensure } from './tables.js';
import { proposeTraits } from './traits.js';

/**
 * A short right list beats a long noisy one, so a list is made of its sure values. Those that are merely likely
 * bring it up to `least` values, or lengthen one whose first few are sure.
 */
const SURE = 0.75;
const LIKELY = 0.5;
const SCRIPT = 0.62;
const FIRST_FEW = 5;
const ROLE_LIMITS = { least: 1, most: 10, floor: LIKELY };
const LIMITS: Partial<Record<Relation, typeof ROLE_LIMITS>> = {
  next: { least: 2, most: 8, floor: LIKELY },
  hasStep: { least: 0, most: 30, floor: 0.3 },
  similarTo: { least: 0, most: 5, floor: SURE },
  typeOf: { least: 1, most: 4, floor: LIKELY },
};
/** An activity that fewer documents mention has few sure values, and shows more of its likely roles. */
const THIN = { documents: 25, least: 6 };
const MIN_SYNONYMY = 0.5;
const MAX_LIKES = 6;

export interface Selection {
  chosen: Scored[];
  /** Each member's activity synset, commonest first. */
  synsets: ReadonlyMap<Activity, readonly Activity[]>;
}

/** Cuts one slot's ranked values, each of which stands for another sense or synset, down to its list. */
function cut(ranked: readonly Scored[]): Scored[] {
  const { relation, subject } = ranked[0];
  const { least, most } =
    LIMITS[relation] ??
    (subject.mentions.documents < THIN.documents ? { ...ROLE_LIMITS, least: THIN.least } : ROLE_LIMITS);
  // The steps of a task stand or fall together: what is in doubt is whether the accounts are of this task.
  const first = ranked.slice(0, FIRST_FEW);
  if (relation === 'hasStep' && first.reduce((sum, { score }) => sum + score, 0) >= FIRST_FEW * SCRIPT)
    return ranked.slice(0, most);
  const sure = ranked.filter(({ score }) => score >= SURE);
  if (sure.length >= FIRST_FEW)
    return ranked
      .filter((item, place) => item.score >= SURE || place > ranked.indexOf(sure[FIRST_FEW - 1]))
      .slice(0, most);
  return [
    ...sure.slice(0, most),
    ...ranked.filter(({ score }) => score < SURE).slice(0, Math.max(0, least - sure.length)),
  ];
}

/** Runs every kind of proposal and keeps the best of each slot. `watch` sees all the candidates. */
export async function select(corpus: Corpus, watch?: Consider): Promise<Selection> {
  const { catalogue, lexicon } = corpus;
  const scorer = new Scorer();
  const chosen: Scored[] = [];
  let synsets = new Map<Activity, Activity[]>();
  // While there is room, whatever the text states is kept, and its score says how sure it is.
  const isKept = ({ support }: { support: number }): boolean => catalogue.complete && support > 0;
  const floorOf = (relation: Relation): number => (LIMITS[relation] ?? ROLE_LIMITS).floor;

  const consider: Consider = (candidates, end = 'object') => {
    watch?.(candidates, end);
    const ranked = scorer.rank(
      candidates,
      (score, candidate) => score >= floorOf(candidate.relation) || isKept(candidate),
    );
    const seen = new Set<unknown>();
    const distinct = ranked.filter((item) => {
      const { id, name } = end === 'object' ? item.object : item.subject.term;
      const key = synsets.get(catalogue.find(name) as Activity) ?? id;
      return item.score >= floorOf(item.relation) && !seen.has(key) && seen.add(key);
    });
    for (const item of new Set([...(distinct.length > 0 ? cut(distinct) : []), ...ranked.filter(isKept)]))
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
