import type { Document } from '../../src/core/document.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { WORDNET_SOURCE } from '../../src/store/manifest.js';

/** The definition of each kind of thing, as a document under its sense id. */
export function* readWordNet(lexicon: Lexicon): Generator<Document> {
  for (const synset of lexicon.synsets('n')) {
    if (lexicon.isInstance(synset) || !categoriesOf(lexicon).any(synset, maskOf('concrete', 'group'))) continue;
    const sense = lexicon.id(synset);
    const shared = { id: sense, source: WORDNET_SOURCE, lang: 'en', title: lexicon.lemmas(synset)[0], sense };
    yield { ...shared, kind: 'definition', text: lexicon.gloss(synset) };
  }
}
