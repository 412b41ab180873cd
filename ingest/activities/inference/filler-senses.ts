// Chooses a filler's sense for one activity: the groom who goes to church is not the one who works in a stable.
import { maxBy } from '../../../src/core/collections.js';
import type { Term } from '../../../src/core/fact.js';
import { lazy } from '../../../src/core/lazy.js';
import { packagePath } from '../../../src/core/paths.js';
import type { RoleRelation } from '../../../src/core/relations.js';
import { readRows } from '../../../src/core/rows.js';
import { categoriesOf, synsetOf } from '../../../src/lexicon/categories.js';
import { glossWords } from '../../../src/lexicon/gloss-words.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { fitsOf } from '../reading/role-types.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import type { Sighted } from './role-counts.js';
import type { Topics } from './topics.js';

/** What WordNet's prior counts for beside the senses that the word was seen with in the role. */
const PRIOR_SHARE = 0.2;
const MIN_SHARE = 0.02;
/** How many documents' worth a word's usual senses have against a statement's own. */
const USUAL_VOTES = 3;
/** In log-odds, what a sense gains from the cosine of its gloss with the activity's topic. */
const TOPIC_WEIGHT = 9;
/** The same from a gloss that has the activity's object: the deck that one plays cards with. */
const GLOSS_WEIGHT = 2;

export interface FillerSense {
  synset: number;
  term: Term;
  /** Of the word's uses in the role, and in all. */
  share: number;
  prior: number;
  gloss: ReadonlySet<string>;
  /** The row of its gloss among the topics' words. */
  row: number;
}

function suits(lexicon: Lexicon, role: RoleRelation, synset: number): boolean {
  const fits = fitsOf(lexicon);
  if (role === 'hasAgent') return fits.living(synset);
  if (role === 'hasInstrument') return fits.instrument(synset);
  return role === 'hasParticipant' ? fits.concrete(synset) : role === 'hasLocation' && fits.place(synset);
}

/** A few common words whose everyday sense the tagger seldom gives: a kitchen's counter is no sideboard. */
const declaredSenses = lazy(
  () => new Map(readRows(packagePath('kb', 'seeds', 'filler-senses.tsv')).map(([word, id]) => [word, id])),
);

export function possibleSenses(lexicon: Lexicon, role: RoleRelation, word: string, seen: readonly number[]): number[] {
  const declared = declaredSenses().get(word);
  if (declared) return [synsetOf(lexicon, declared)];
  const all = lexicon.senses(word, 'n');
  const others = all.filter((synset) => suits(lexicon, role, synset) && !lexicon.isInstance(synset));
  const senses = [...new Set([...seen, ...others])];
  // To call someone a dog or a cow is an insult, however human the activity.
  const categories = categoriesOf(lexicon);
  if (all.length === 0 || !categories.is(all[0], 'animal')) return senses;
  return [...new Set(senses.map((synset) => (categories.is(synset, 'person') ? all[0] : synset)))];
}

/** The senses that a word may have in a role, likeliest first. `seen` gives the share of its sightings with each. */
export function sensesInRole(
  { lexicon, topics }: Corpus,
  role: RoleRelation,
  word: string,
  seen: ReadonlyMap<number, number>,
): FillerSense[] {
  return possibleSenses(lexicon, role, word, [...seen.keys()])
    .map((synset) => ({ synset, share: (seen.get(synset) ?? 0) + PRIOR_SHARE * lexicon.prior(word, synset) }))
    .sort((a, b) => b.share - a.share)
    .filter(({ share }, place) => place === 0 || share >= MIN_SHARE)
    .map(({ synset, share }) => {
      const gloss = glossWords(lexicon)(synset);
      const words = [...gloss, ...lexicon.lemmas(synset)].filter((other) => other !== word);
      const term = { id: lexicon.id(synset), name: word };
      return {
        synset,
        term,
        share,
        prior: lexicon.prior(word, synset),
        gloss,
        row: topics.blend(`${synset} ${word}`, words),
      };
    });
}

/** By what the statement's own sightings say, smoothed by all the others, and by the activity's topic. */
export function chooseSense(
  topics: Topics,
  activity: Activity,
  senses: readonly FillerSense[],
  own?: Sighted,
): FillerSense {
  if (senses.length === 1) return senses[0];
  const votes = ({ synset, share, gloss, row }: FillerSense): number => {
    const stated = own ? own.documents * (own.senses.find((sense) => sense.synset === synset)?.probability ?? 0) : 0;
    const aptness = TOPIC_WEIGHT * topics.withWord(activity, row) + (gloss.has(activity.object) ? GLOSS_WEIGHT : 0);
    return Math.log(USUAL_VOTES * share + stated) + aptness;
  };
  return maxBy(senses, votes) as FillerSense;
}
