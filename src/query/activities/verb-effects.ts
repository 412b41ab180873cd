/** The effects that follow from an activity's verb. They hold of every object, so no KB stores them. */
import { FLOOR, makeFact } from '../../core/fact.js';
import { type StateForm, stateTerm, termOf } from '../../core/term.js';
import { usualTerm } from '../../lexicon/activity-terms.js';
import { categoriesOf } from '../../lexicon/categories.js';
import { effectsOfVerb, participleOf, VERBNET_SOURCE, type VerbEffect } from '../../lexicon/verb-effects.js';
import { type Entry, toEntry } from '../entries.js';
import type { Kb } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import type { Activity } from './activity.js';

/** VerbNet speaks of classes of verbs, and not of this one with this object. */
const RANK = { score: FLOOR + 0.1, typicality: 0.45 };

function stateAfter(
  { lexicon }: Kb,
  { verb, form }: Activity,
  effect: VerbEffect,
): Omit<StateForm, 'kind'> | undefined {
  const [{ term: holder }, path] = form?.arguments ?? [];
  const plain = { holder, preposition: '', value: null, negated: false };
  if (effect === 'moved') {
    const preposition = path?.role === 'destination' ? path.preposition.replace(/^to$/, 'at').replace(/to$/, '') : '';
    return preposition ? { ...plain, aspect: 'place', preposition, value: path.term } : undefined;
  }
  if (effect === 'got') return { ...plain, aspect: 'possession', holder: null, value: holder };
  if (effect === 'consumed') return { ...plain, aspect: 'existence', negated: true };
  const value = usualTerm(lexicon, participleOf(lexicon, verb.name) ?? '', 'a');
  return value && { ...plain, aspect: 'property', value };
}

/** A sliced tomato is sliced, what is bought is had, and what is put on a shelf is on it. */
export function effectsByVerb(kb: Kb, activity: Activity): Entry[] {
  const { lexicon } = kb;
  const [theme] = activity.form?.particle === '' ? activity.form.arguments : [];
  const synset = theme?.role === 'theme' ? synsetOfTerm(kb, theme.term) : -1;
  if (synset < 0 || !categoriesOf(lexicon).is(synset, 'concrete')) return [];
  return effectsOfVerb(lexicon, activity.verb.name, lexicon.byId(activity.verb.id))
    .flatMap(({ effect, verbClass }) => {
      const state = stateAfter(kb, activity, effect);
      if (!state) return [];
      const evidence = [{ source: VERBNET_SOURCE, document: verbClass, text: null }];
      const fact = makeFact({
        subject: termOf(activity),
        relation: 'hasEffect',
        object: stateTerm(state),
        origin: 'imported',
        evidence,
        ...RANK,
      });
      return kb.store.table('retracted', fact.id) ? [] : toEntry(fact, 'object');
    })
    .slice(0, 1);
}
