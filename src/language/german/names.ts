// Every German noun has a capital, so a name shows in its tag, its lack of an article, and what the lexicon does not know.

import { ensure } from '../../core/collections.js';
import { lazy } from '../../core/lazy.js';
import { mix } from '../../learn/ranker.js';
import { type Candidate, MAX_NAME_WORDS, type NameWord, PLACE } from '../names/candidates.js';
import { NameChooser } from '../names/chooser.js';
import { hashOf, loadVocabulary, vectorFeatures } from '../names/words.js';
import type { Sentence, Token } from '../sentence.js';
import { normalize, shapeOf } from '../tokens/spelling.js';
import { GERMAN_FILES } from './files.js';
import { loadGermanLexicon } from './lexicon.js';
import { loadGermanVocabulary } from './vocabulary.js';

/** These may stand inside a name: "Otto von Bismarck", "Frankfurt am Main". */
const CONNECTOR = /^(?:von|vom|van|de|der|den|des|di|da|la|of|am|an|im|für|und|zu|zur|&|-|\/|\.|\d+\.?)$/;
const MAX_CONNECTORS = 2;
const CACHED_WORDS = 100_000;

const known = new Map<string, NameWord>();

function describeWord(form: string): NameWord {
  const text = normalize(form);
  const vocabulary = loadGermanVocabulary();
  const lexicon = loadGermanLexicon();
  const row = vocabulary.vectorRow(form);
  // Many names are the same in English, of which far more is known: "Texas", "Peter".
  const english = /^\p{Lu}/u.test(form) ? loadVocabulary().spelling(form).word : undefined;
  const features = [
    mix(1, english?.gazetteer ?? 0),
    mix(2, Math.ceil(Math.log2(vocabulary.vectors.row(text) + 2) / 2)),
    mix(3, hashOf(text.slice(lexicon.headStart(text)))),
    mix(4, hashOf(text.slice(-5))),
    ...vocabulary
      .features(form)
      .slice(1)
      .map((feature) => mix(5, hashOf(feature))),
    ...vectorFeatures(vocabulary.vectors, row),
    ...(english && !lexicon.noun(text) ? english.features.map((feature) => mix(6, feature)) : []),
  ];
  return { hash: hashOf(text), features };
}

function wordOf({ form }: Token): NameWord {
  if (known.size >= CACHED_WORDS) known.clear();
  return ensure(known, form, () => describeWord(form));
}

const mayName = (token?: Token): boolean =>
  token?.upos === 'PROPN' || (/^(?:NOUN|ADJ|X)$/.test(token?.upos ?? '') && /^\p{Lu}/u.test(token?.form ?? ''));

function describe(tokens: readonly Token[], start: number, last: number): Candidate {
  const features: number[] = [];
  const words: Candidate['words'] = [];
  const length = Math.min(4, last - start + 1);
  let [key, shapes, tags, heads, head] = [0, 0, 0, 0, last];
  for (let at = start; at <= last; at++) {
    const word = wordOf(tokens[at]);
    const place = start === last ? PLACE.only : at === start ? PLACE.first : at === last ? PLACE.last : PLACE.within;
    words.push({ word, place });
    features.push(mix(20, word.hash), mix(mix(21, place), hashOf(tokens[at].upos)));
    key = mix(key, word.hash);
    shapes = mix(shapes, hashOf(shapeOf(tokens[at].form)));
    tags = mix(tags, hashOf(tokens[at].upos));
    if (tokens[at].head < start || tokens[at].head > last) [heads, head] = [heads + 1, at];
  }
  const { deprel, upos } = tokens[head];
  const child = (label: string): number =>
    hashOf(tokens.find((token, at) => at < start && token.head === head && token.deprel === label)?.lemma ?? '');
  const governor = tokens[tokens[head].head];
  const role = mix(hashOf(deprel), hashOf(upos));
  features.push(
    mix(22, key),
    mix(23, shapes),
    mix(24, tags),
    mix(mix(25, length), heads),
    mix(26, role),
    mix(mix(27, child('det')), hashOf(upos)),
    mix(mix(28, child('case')), Number(child('det') === hashOf(''))),
    mix(mix(29, role), hashOf(governor?.upos ?? '')),
    mix(mix(30, role), hashOf(governor?.lemma ?? '')),
  );
  for (const [at, step, place] of [
    [start - 1, -1, PLACE.before],
    [last + 1, 1, PLACE.after],
  ]) {
    const [next, further] = [at, at + step].map((index) => hashOf(tokens[index]?.lemma ?? ''));
    if (tokens[at]) words.push({ word: wordOf(tokens[at]), place });
    features.push(
      mix(mix(31, place), next),
      mix(mix(32, place), mix(next, further)),
      mix(mix(33, place), mix(hashOf(tokens[at]?.xpos ?? ''), hashOf(upos))),
      mix(mix(34, place), mix(next, hashOf(tokens[at + step]?.upos ?? ''))),
    );
  }
  return { start, end: last + 1, key, features, words };
}

/** The stretches of a parsed sentence that may be names, in the order of their ends. */
export function germanCandidates(tokens: readonly Token[]): Candidate[] {
  const candidates: Candidate[] = [];
  tokens.forEach((token, last) => {
    if (!mayName(token)) return;
    for (let start = last, gap = 0; start >= 0 && last - start < MAX_NAME_WORDS; start--) {
      if (mayName(tokens[start])) {
        gap = 0;
        candidates.push(describe(tokens, start, last));
      } else if (!CONNECTOR.test(tokens[start].form) || ++gap > MAX_CONNECTORS) break;
    }
  });
  return candidates;
}

const chooser = lazy(() => NameChooser.load(GERMAN_FILES.names));

/** Sets `ner` on every token of one document's parsed sentences. */
export function tagGermanNames(sentences: readonly Sentence[]): void {
  loadVocabulary().trim();
  chooser().tag(sentences, (index) => germanCandidates(sentences[index].tokens));
}
