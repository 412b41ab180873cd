import type { Document } from '../../src/core/document.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { WORDNET_SOURCE } from '../../src/store/manifest.js';

/** Each synset as up to two documents under its sense id: its definition, and its examples, one a paragraph. */
export function* readWordNet(lexicon: Lexicon): Generator<Document> {
  for (let synset = 0; synset < lexicon.size; synset++) {
    const sense = lexicon.id(synset);
    const shared = { id: sense, source: WORDNET_SOURCE, lang: 'en', title: lexicon.lemmas(synset)[0], sense };
    yield { ...shared, kind: 'definition', text: lexicon.gloss(synset) };
    const examples = lexicon.examples(synset);
    if (examples.length > 0) yield { ...shared, kind: 'generic', text: examples.join('\n\n') };
  }
}
