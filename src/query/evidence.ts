import type { Evidence, Fact } from '../core/fact.js';
import { WORDNET_SOURCE } from '../store/manifest.js';
import type { StoredFact } from '../store/store.js';
import type { Kb } from './kb.js';
import { factById } from './kinds.js';

/** A KB that ships without text points at glosses by their senses. The gloss is given as WordNet prints it. */
function withGloss({ lexicon }: Kb, evidence: Evidence): Evidence {
  if (evidence.text !== null || evidence.source !== WORDNET_SOURCE) return evidence;
  const synset = lexicon.byId(String(evidence.document));
  if (synset < 0) return evidence;
  const examples = lexicon.examples(synset).map((example) => `; "${example}"`);
  return { ...evidence, text: lexicon.gloss(synset) + examples.join('') };
}

const legibility = ({ text, link }: Evidence): number => (text !== null ? 2 : link ? 1 : 0);

/** What can be read comes first, then what can be followed. */
export function presented(kb: Kb, evidence: readonly Evidence[]): Evidence[] {
  const items = evidence.map((item) => withGloss(kb, item));
  return items.length > 1 ? items.sort((a, b) => legibility(b) - legibility(a)) : items;
}

/** A fact that was inferred while answering is not stored, and carries whatever evidence it has. */
export function evidenceOf(kb: Kb, fact: StoredFact | Fact): Evidence[] {
  return presented(kb, 'evidence' in fact ? fact.evidence : kb.store.evidence(fact));
}

export function withEvidence(kb: Kb, fact: StoredFact): Fact {
  return { ...fact, evidence: evidenceOf(kb, fact) };
}

/** Those of a fact's premises that the KB holds. */
export function premisesOf(kb: Kb, fact: StoredFact): StoredFact[] {
  return fact.premises.map((id) => factById(kb, id)).filter((premise) => premise !== null);
}
