/** Every built-in extractor, over one document. */
import { groupBy } from '../../src/core/collections.js';
import { Claims } from '../mining/claims.js';
import type { Observe } from '../mining/miner.js';
import { viewsOf } from '../mining/sentence-view.js';
import { readComparisons } from './comparisons.js';
import { readDurations } from './durations.js';
import { readEffects } from './effects.js';
import { readGoals } from './goals.js';
import { observeRow } from './imports.js';
import { readKinds } from './kinds.js';
import { readMeasures } from './measures.js';
import { readNeeds } from './needs.js';
import { readParts } from './parts.js';
import { readPlaces } from './places.js';
import { readProperties } from './properties.js';
import { readRoles } from './roles.js';
import { readSteps } from './steps.js';
import { passagesOf } from './tasks.js';
import { readTraits } from './traits.js';
import { readUses } from './uses.js';

/** In sentences. */
const BRIEF = 3;
const OF_THINGS = [readKinds, readProperties, readParts, readComparisons, readMeasures, readPlaces, readUses];
const OF_ACTIVITIES = [readRoles, readNeeds, readGoals, readEffects, readDurations, readTraits];

export const observe: Observe = (analysis, lexicon) => {
  if (analysis.document.row) return observeRow(analysis.document, lexicon);
  const { document, sentences } = analysis;
  const claims = new Claims(
    lexicon,
    document.kind !== 'caption' && document.kind !== 'definition' && sentences.length <= BRIEF,
  );
  for (const views of groupBy(viewsOf(analysis, lexicon, claims), ({ section }) => section).values()) {
    const passages = passagesOf(views);
    for (const passage of passages) {
      for (const read of OF_THINGS) read(passage.view);
      for (const read of OF_ACTIVITIES) read(passage);
    }
    readSteps(passages);
  }
  return claims.observations;
};
