// A KB's facts in clingo's language, as both a story's program and the `asp` export have them.
import type { Fact } from '../../core/fact.js';
import type { Term } from '../../core/term.js';
import { toHundredths } from '../../store/records.js';
import { quoted } from '../reasoner/terms.js';
import { plainState } from './states.js';

/** Classical negation would make the whole program unsatisfiable wherever sources disagree. */
export function factRule({
  subject,
  relation,
  object,
  dimension,
  negated,
  score,
}: Pick<Fact, 'subject' | 'relation' | 'object' | 'dimension' | 'negated' | 'score'>): string {
  const term = dimension ? `${relation}(${quoted(dimension)})` : relation;
  return `${negated ? 'denied' : 'fact'}(${quoted(subject.id)},${term},${quoted(object.id)},${toHundredths(score)})`;
}

/** The state that a term gives to its holder, if it is such a term. */
export function propertyOf({ form }: Term): { holder: Term | null; state: string; positive: boolean } | undefined {
  if (form?.kind !== 'state' || form.aspect !== 'property' || !form.value) return undefined;
  return { holder: form.holder, ...plainState(form.value.name, !form.negated) };
}

export const holderTerm = (holder: Term | null): string => (holder ? quoted(holder.id) : 'doer');

export function termRules(term: Term): string[] {
  const id = quoted(term.id);
  const property = propertyOf(term);
  const parts = property && [id, holderTerm(property.holder), quoted(property.state), property.positive];
  return [`name(${id},${quoted(term.name)})`, ...(parts ? [`property(${parts})`] : [])];
}
