import type { Relation } from '../../../src/core/relations.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Counts } from '../../mining/miner.js';
import { type Activity, Catalogue } from './catalogue.js';
import { Episodes } from './episodes.js';
import { Pairs } from './pairs.js';
import { PrecedenceTable } from './precedence-table.js';
import { Sequences } from './sequences.js';
import { Topics } from './topics.js';

/** What every kind of proposal draws on. */
export interface Corpus {
  counts: Counts;
  lexicon: Lexicon;
  catalogue: Catalogue;
  /** The activities to propose facts about: all of them, except in training. */
  subjects: readonly Activity[];
  /** The words to propose for a slot whatever the evidence: none, except in training. */
  asked(subject: Activity, relation: Relation): readonly string[];
  episodes: Episodes;
  topics: Topics;
  pairs: Pairs;
  precedence: PrecedenceTable;
}

export async function readCorpus(counts: Counts, lexicon: Lexicon): Promise<Corpus> {
  const catalogue = await Catalogue.read(counts);
  const sequences = new Sequences(catalogue);
  const episodes = await Episodes.read(counts, catalogue, sequences);
  const topics = new Topics(catalogue, episodes);
  return {
    counts,
    lexicon,
    catalogue,
    subjects: catalogue.activities,
    asked: () => [],
    episodes,
    topics,
    pairs: new Pairs(lexicon, catalogue, episodes, topics),
    precedence: new PrecedenceTable(sequences, catalogue),
  };
}
