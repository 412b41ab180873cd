// Chooses a filler's sense for one activity: the groom who goes to church is not the one who works in a stable.
import { maxBy } from '../../../src/core/collections.js';
import type { RoleRelation } from '../../../src/core/relations.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { fitsOf } from '../reading/role-types.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { glossWords } from './filler-kinds.js';
import type { Sighted } from './role-counts.js';
import type { Topics } from './topics.js';

/** What WordNet's prior counts for beside the senses that the word was seen with in the role. */
const PRIOR_SHARE = 0.2;
const MIN_SHARE = 0.02;
/** How many documents' worth a word's usual senses have against a statement's own. */
const USUAL_VOTES = 3;
/** In log-odds, what a sense gains from the cosine of its gloss with the activity's topic. */
const TOPIC_WEIGHT = 9;

export interface FillerSense {
  synset: number;
  share: number;
  /** The row of its gloss among the topics' words. */
  row: number;
}

function suits(lexicon: Lexicon, role: RoleRelation, synset: number): boolean {
  const fits = fitsOf(lexicon);
  if (role === 'hasAgent') return fits.living(synset);
  if (role === 'hasInstrument') return fits.instrument(synset);
  return role === 'hasParticipant' ? fits.concrete(synset) : role === 'hasLocation' && fits.place(synset);
}

/** The senses that a word may have in a role, likeliest first. `seen` gives the share of its sightings with each. */
export function sensesInRole(
  { lexicon, topics }: Corpus,
  role: RoleRelation,
  word: string,
  seen: ReadonlyMap<number, number>,
): FillerSense[] {
  const others = lexicon
    .senses(word, 'n')
    .filter((synset) => suits(lexicon, role, synset) && !lexicon.isInstance(synset));
  const senses = [...new Set([...seen.keys(), ...others])]
    .map((synset) => ({ synset, share: (seen.get(synset) ?? 0) + PRIOR_SHARE * lexicon.prior(word, synset), row: 0 }))
    .sort((a, b) => b.share - a.share)
    .filter(({ share }, place) => place === 0 || share >= MIN_SHARE);
  for (const sense of senses.length > 1 ? senses : []) {
    const words = [...glossWords(lexicon)(sense.synset), ...lexicon.lemmas(sense.synset)];
    sense.row = topics.blend(
      `${sense.synset} ${word}`,
      words.filter((other) => other !== word),
    );
  }
  return senses;
}

/** By what the statement's own sightings say, smoothed by all the others, and by the activity's topic. */
export function chooseSense(topics: Topics, activity: Activity, senses: readonly FillerSense[], own?: Sighted): number {
  if (senses.length === 1) return senses[0].synset;
  const votes = ({ synset, share, row }: FillerSense): number => {
    const stated = own ? own.documents * (own.senses.find((sense) => sense.synset === synset)?.probability ?? 0) : 0;
    return Math.log(USUAL_VOTES * share + stated) + TOPIC_WEIGHT * topics.withWord(activity, row);
  };
  return (maxBy(senses, votes) as FillerSense).synset;
}
