import { ensure } from '../core/collections.js';
import { RELATION_TABLE, valueEnd, type Wording } from '../core/relations.js';
import { kindOf } from '../core/term.js';
import type { Kb } from './kb.js';
import { nounOf, type Phrase, phraseOf, STYLES, type Statement } from './phrases.js';

interface Template {
  /** What stands before the holder. Empty if the holder is the sentence's subject. */
  opening: string;
  predicate: string;
  style: (typeof STYLES)[keyof typeof STYLES];
}

const templates = new Map<Wording, Template>();

function compile(wording: Wording): Template {
  const [, opening = '', predicate, style] = /^(?:(.*)\{holder\})?(.*)\{(\w+)\}$/.exec(wording) ?? [];
  return { opening, predicate, style: STYLES[style as keyof typeof STYLES] };
}

/** Every predicate opens with a verb in the third person singular. */
function conjugate(predicate: string, plural: boolean, negated: boolean): string {
  if (!plural && !negated) return predicate;
  return predicate.replace(/^\w+/, (verb) => {
    if (verb === 'can') return negated ? 'cannot' : verb;
    if (verb === 'is') return (plural ? 'are' : 'is') + (negated ? ' not' : '');
    return (negated ? `${plural ? 'do' : 'does'} not ` : '') + (verb === 'has' ? 'have' : verb.slice(0, -1));
  });
}

const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A fact as a short sentence. `mark` may wrap its two terms. */
export function sentenceOf(kb: Kb, fact: Statement, mark = (text: string): string => text): string {
  const { relation, negated } = fact;
  const { holder: end, wording, family } = RELATION_TABLE[relation];
  const [holder, value] = [fact[end], fact[valueEnd(relation)]];
  const chosen = typeof wording === 'string' ? wording : (wording[kindOf(value.id) ?? 'any'] ?? wording.any);
  const { opening, predicate, style } = ensure(templates, chosen, () => compile(chosen));
  const [before, words, after = '']: Phrase = style(kb, value, fact);
  const ending = `${mark(words)}${after}.`;
  if (opening) {
    const clause = `${mark(phraseOf(kb, holder))}${predicate}${before}${ending}`;
    return negated ? `It is not so that ${opening.toLowerCase()}${clause}` : opening + clause;
  }
  const noun = kindOf(holder.id) === 'thing' ? nounOf(kb, holder) : undefined;
  // A denial holds of the whole kind: "Penguins cannot fly".
  const isGeneric = negated && noun?.isCounted === true && family !== 'comparison' && relation !== 'isA';
  const subject = capitalize(isGeneric ? noun.plural : phraseOf(kb, holder));
  return `${mark(subject)} ${conjugate(predicate + before, isGeneric || noun?.number === 'plural', negated)}${ending}`;
}
