import type { Relation } from '../../../src/core/relations.js';
import type { Candidate, Consider } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { proposeKin } from './kinship.js';
import { proposeRoles } from './roles.js';
import { type Scored, Scorer } from './scoring.js';
import { proposeSteps } from './steps.js';
import { proposeSuccessors } from './successors.js';
import { findSynsets } from './synsets.js';
import { proposeTraits } from './traits.js';

/** A short right list beats a long noisy one. */
const MIN_SCORE = 0.7;
/** An activity that fewer documents mention has no sure values, and shows those that are likelier than not. */
const THIN = { documents: 20, score: 0.5 };
const MIN_SYNONYMY = 0.5;
const LIST_LENGTH = 10;
const LIST_LENGTHS: Partial<Record<Relation, number>> = { hasStep: 30, similarTo: 6, typeOf: 4 };

export interface Selection {
  chosen: Scored[];
  /** The other members of an activity's synset, commonest first. */
  synonyms: (activity: Activity) => readonly Activity[];
}

/** Runs every kind of proposal and keeps the best of each slot. `watch` sees all the candidates. */
export async function select(corpus: Corpus, watch?: Consider): Promise<Selection> {
  const { catalogue, lexicon } = corpus;
  const scorer = new Scorer();
  const chosen: Scored[] = [];
  let synsets = new Map<Activity, Activity[]>();
  const others = new Map<Activity, Activity[]>();
  const synonyms = (activity: Activity): readonly Activity[] => others.get(activity) ?? [];
  // While there is room, whatever the text states is kept, and its score says how sure it is.
  const isKept = ({ support }: Pick<Candidate, 'support'>): boolean => catalogue.complete && support > 0;

  const consider: Consider = (candidates) => {
    watch?.(candidates);
    const seen = new Set<unknown>();
    for (const item of scorer.rank(
      candidates,
      (score, candidate) =>
        score >=
          (candidate.subject.mentions.documents < THIN.documents &&
          candidate.relation !== 'similarTo' &&
          candidate.relation !== 'hasStep'
            ? THIN.score
            : MIN_SCORE) || isKept(candidate),
    )) {
      // A list names each sense and each activity synset once.
      const key = synsets.get(catalogue.find(item.object.name) as Activity) ?? item.object.id;
      if (!isKept(item) && (seen.has(key) || seen.size >= (LIST_LENGTHS[item.relation] ?? LIST_LENGTH))) continue;
      seen.add(key);
      chosen.push(item);
    }
  };

  proposeKin(corpus, consider);
  const pairs = chosen
    .filter(({ relation, score, typicality }) => relation === 'similarTo' && score * typicality >= MIN_SYNONYMY)
    .map(({ subject, object, score, typicality }) => ({
      a: subject,
      b: catalogue.find(object.name) as Activity,
      probability: score * typicality,
    }));
  synsets = findSynsets(pairs, lexicon);
  for (const [activity, synset] of synsets)
    others.set(
      activity,
      synset.filter((member) => member !== activity),
    );

  await proposeRoles(corpus, synonyms, consider);
  await proposeSuccessors(corpus, synonyms, consider);
  proposeSteps(corpus, consider);
  await proposeTraits(corpus, consider);
  return { chosen, synonyms };
}
