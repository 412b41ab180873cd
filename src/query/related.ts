import { compareText } from '../core/fact.js';
import { rounded } from '../core/numbers.js';
import type { Term } from '../core/term.js';
import { loadVectors } from '../learn/vectors.js';
import { Similarity } from '../lexicon/similarity.js';
import { type Match, rankMatches, within } from './entries.js';
import { resolveTerm } from './frames.js';
import { bestLinks, JOINING_RELATIONS, MAX_NAMES, otherEnd } from './graph.js';
import { type Kb, perGeneration } from './kb.js';
import { synsetOfTerm } from './kinds.js';
import { toConcept } from './things/concept.js';

const JOINING = { relations: JOINING_RELATIONS };
const PROFILE_FACTS = 60;
/** Candidates lie two facts away, along this many facts at each step. */
const CANDIDATE_FAN_OUT = 20;
const MAX_CANDIDATES = 150;
export const MAX_RELATED = 100;
/** Any two artifacts have a Wu-Palmer similarity over a half: a high power leaves only close kin. */
const KINSHIP_POWER = 6;
const KINSHIP_WEIGHT = 0.7;

const similarityOf = perGeneration(({ lexicon }) => new Similarity(lexicon));

/** A term and its neighbours as a vector of unit length. The term weighs as much as the rest, so a direct fact counts. */
interface Profile {
  name: string;
  synset: number;
  weights: Map<string, number>;
}

function profileOf(kb: Kb, term: Term): Profile {
  const { id, name } = term;
  const weights = new Map<string, number>();
  for (const fact of bestLinks(kb, id, PROFILE_FACTS, JOINING).reverse())
    weights.set(otherEnd(fact, id).id, fact.score * fact.typicality);
  weights.set(id, Math.hypot(...weights.values()) / 2 || 1);
  const length = Math.hypot(...weights.values());
  for (const [key, weight] of weights) weights.set(key, weight / length);
  return { name, synset: synsetOfTerm(kb, term), weights };
}

/** How close two names' words are in text, on average. Squared, since unrelated words are seldom quite orthogonal. */
function topicality(a: string, b: string): number {
  const vectors = loadVectors();
  const [left, right] = [a, b].map((name) => name.split(' ').map((word) => vectors.row(word)));
  const cosines = left.flatMap((row) => right.map((other) => vectors.cosine(row, other)));
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  return Math.min(1, Math.max(0, mean)) ** 2;
}

function compareProfiles(kb: Kb, a: Profile, b: Profile): number {
  let cosine = 0;
  for (const [id, weight] of a.weights) cosine += weight * (b.weights.get(id) ?? 0);
  const [left, right] = [a.synset, b.synset];
  const kinship = left < 0 || right < 0 ? 0 : KINSHIP_WEIGHT * similarityOf(kb).wup(left, right) ** KINSHIP_POWER;
  return 1 - (1 - cosine) * (1 - kinship) * (1 - topicality(a.name, b.name));
}

const round = (value: number): number => rounded(value, 3);

/** From 0 to 1, how much two names have to do with each other, by facts, WordNet and text. Null if one is unknown. */
export function relatedness(kb: Kb, a: string, b: string): number | null {
  const [left, right] = [resolveTerm(kb, a), resolveTerm(kb, b)];
  return left && right && round(compareProfiles(kb, profileOf(kb, left), profileOf(kb, right)));
}

/** The terms that the seeds reach most often, by facts or as kin in WordNet. */
function candidatesOf(kb: Kb, seeds: readonly Term[]): Term[] {
  const { lexicon } = kb;
  const votes = new Map<string, { term: Term; count: number }>();
  const vote = (term: Term, count: number): void => {
    votes.set(term.id, { term, count: count + (votes.get(term.id)?.count ?? 0) });
  };
  for (const seed of seeds) {
    const { id } = seed;
    for (const fact of bestLinks(kb, id, CANDIDATE_FAN_OUT, JOINING)) {
      const near = otherEnd(fact, id);
      vote(near, 2);
      for (const next of bestLinks(kb, near.id, CANDIDATE_FAN_OUT, JOINING)) vote(otherEnd(next, near.id), 1);
    }
    const synset = synsetOfTerm(kb, seed);
    for (const parent of synset < 0 ? [] : seed.form ? [synset] : lexicon.related(synset, 'hypernym')) {
      for (const kin of [parent, ...lexicon.related(parent, 'hyponym')]) vote(toConcept(kb, kin), 1.5);
    }
  }
  const names = new Set(seeds.map(({ name }) => name));
  const ranked = [...votes.values()].sort((a, b) => b.count - a.count || compareText(a.term.id, b.term.id));
  const isSeed = ({ id, name }: Term): boolean =>
    seeds.some((seed) => seed.id === id) || [name, ...lexicon.baseForms(name, 'n')].some((form) => names.has(form));
  return ranked
    .map(({ term }) => term)
    .filter((term) => !isSeed(term) && term.form?.kind !== 'state')
    .slice(0, MAX_CANDIDATES);
}

/** What goes with all of some names, by its mean relatedness to them. `because` holds its direct facts with them. */
export function related(kb: Kb, names: readonly string[], first?: number | null): Match[] {
  within('The number of names', names.length, 0, MAX_NAMES);
  const count = within('first', first ?? 20, 0, MAX_RELATED);
  const seeds = names.map((name) => resolveTerm(kb, name)).filter((term) => term !== null);
  const profiles = seeds.map((seed) => profileOf(kb, seed));
  const links = seeds.flatMap(({ id }) => bestLinks(kb, id, PROFILE_FACTS, JOINING));
  const matches = candidatesOf(kb, seeds).map((term): Match => {
    const { id, name } = term;
    const profile = profileOf(kb, term);
    const sum = profiles.reduce((total, seed) => total + compareProfiles(kb, seed, profile), 0);
    const because = links.filter((fact) => fact.subject.id === id || fact.object.id === id);
    return { id, name, score: round(sum / seeds.length), because };
  });
  return rankMatches(matches).slice(0, count);
}
