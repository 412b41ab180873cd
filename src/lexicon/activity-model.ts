// The model that scores activities' facts, in a build and at query time, and what it is told of their ends.
import type { Term } from '../core/fact.js';
import { lazy } from '../core/lazy.js';
import { packagePath } from '../core/paths.js';
import { PairModel, type Side } from '../learn/pair-model.js';
import { loadVectors } from '../learn/vectors.js';
import type { ActivityParts } from './activity-phrase.js';
import type { Lexicon } from './lexicon.js';

export const ACTIVITY_MODEL = packagePath('kb', 'models', 'activity-scores.bin');

/** It has a head for each list, and one more for whether a sensible value is typical: `hasAgent`, `hasAgent typical`. */
export const activityModel = lazy(() => PairModel.read(ACTIVITY_MODEL));

/** An activity at one end of a fact. `topic` is a vector of what its passages are about, where they are at hand. */
export function activitySide(end: 'subject' | 'object', parts: ActivityParts, topic?: Float32Array): Side {
  const { verb, link, object } = parts;
  const words = loadVectors();
  return {
    vectors: {
      [`${end} verb`]: words.ofPhrase(verb),
      [`${end} noun`]: words.ofPhrase(object),
      ...(topic && { [`${end} topic`]: topic }),
    },
    tags: [`${end} verb ${verb}`, `${end} link ${link}${object === '' ? ' alone' : ''}`],
  };
}

/** A noun or an adjective, with its classes. */
export function senseSide(lexicon: Lexicon, { id, name }: Term): Side {
  return {
    vectors: { word: loadVectors().ofPhrase(name) },
    tags: [name, ...lexicon.ancestors(lexicon.byId(id)).map((kind) => lexicon.id(kind))],
  };
}
