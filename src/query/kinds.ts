/** What a thing is a kind of. WordNet's links are stored in no KB, and become facts when they are asked for. */
import { type Fact, makeFact } from '../core/fact.js';
import { type Term, termOf } from '../core/term.js';
import { WORDNET_SOURCE } from '../store/manifest.js';
import { splitFactId } from '../store/records.js';
import type { StoredFact } from '../store/store.js';
import type { Kb } from './kb.js';

export const senseTerm = ({ lexicon }: Kb, synset: number): Term => ({
  id: lexicon.id(synset),
  name: lexicon.lemmas(synset)[0],
});

/** The sense that a term is, or that a coined term lies under. -1 if there is none. */
export function synsetOfTerm({ lexicon }: Kb, { id, form }: Term): number {
  return form?.kind === 'coined' ? lexicon.byId(form.under ?? '') : form ? -1 : lexicon.byId(id);
}

/** The senses above a term, nearest first. */
export function classesOf(kb: Kb, term: Term): readonly number[] {
  const synset = synsetOfTerm(kb, term);
  if (synset < 0) return [];
  return term.form ? [synset, ...kb.lexicon.ancestors(synset)] : kb.lexicon.ancestors(synset);
}

/** That a sense is a kind of one above it. Its gloss is the evidence. */
export function kindFact(kb: Kb, sense: Term, ancestor: number): Fact {
  const evidence = [{ source: WORDNET_SOURCE, document: sense.id, text: null }];
  return makeFact({
    subject: termOf(sense),
    relation: 'isA',
    object: senseTerm(kb, ancestor),
    score: 1,
    origin: 'wordnet',
    evidence,
  });
}

/** The facts by which a term is a kind of one of its classes. A compound is a kind of its head without saying so. */
export function kindPremises(kb: Kb, term: Term, ancestor: number): StoredFact[] {
  if (!term.form) return [kindFact(kb, term, ancestor)];
  const under = synsetOfTerm(kb, term);
  const stated = kb.store.bySubject(term.id).head('isA', 1);
  return under === ancestor ? [...stated] : [...stated, kindFact(kb, senseTerm(kb, under), ancestor)];
}

/** What a term is directly a kind of: by WordNet for a noun's sense, and as stored for a coined term. */
export function kindsAbove(kb: Kb, term: Term): readonly StoredFact[] {
  const { lexicon, store } = kb;
  const stated = store.bySubject(term.id).get('isA');
  const synset = term.form ? -1 : lexicon.byId(term.id);
  const parents =
    synset >= 0 && lexicon.pos(synset) === 'n'
      ? [...lexicon.related(synset, 'hypernym'), ...lexicon.related(synset, 'instanceOf')]
      : [];
  const listed = parents
    .map((parent) => kindFact(kb, term, parent))
    .filter(({ id, object }) => !stated.some((fact) => fact.object.id === object.id) && !store.table('retracted', id));
  return [...stated.filter(({ negated }) => !negated), ...listed];
}

/** A stored fact, or one of WordNet's kinds. */
export function factById(kb: Kb, id: string): StoredFact | null {
  const stored = kb.store.fact(id);
  const [subject, infix, object] = stored ? [] : splitFactId(id);
  if (infix !== ':isA:') return stored;
  const [kind, ancestor] = [subject, object].map((end) => kb.lexicon.byId(end ?? ''));
  return kind >= 0 && ancestor >= 0 && kind !== ancestor && kb.lexicon.isA(kind, ancestor)
    ? kindFact(kb, senseTerm(kb, kind), ancestor)
    : null;
}
