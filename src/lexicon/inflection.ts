/** From a lemma to its forms: the reverse of `morphy.ts`. */
import { groupBy } from '../core/collections.js';
import { lazy } from '../core/lazy.js';
import { packagePath } from '../core/paths.js';
import { readRows } from '../core/rows.js';

const irregularVerbs = lazy(() =>
  groupBy(
    readRows(packagePath('kb', 'models', 'irregular-forms.tsv')).filter(([pos]) => pos === 'v'),
    ([, , lemma]) => lemma,
  ),
);

/** The forms of a verb that no rule gives: "went", "gone", "preferring". */
export const irregularFormsOf = (verb: string): string[] => (irregularVerbs().get(verb) ?? []).map(([, form]) => form);

/** One short syllable doubles its last consonant: "cutting", "bigger". */
const SHORT = /^(?:[^aeiou]|(?<=q)u)*[aeiou][^aeiouwxy]$/;

export function gerundOf(verb: string): string {
  if (SHORT.test(verb)) return `${verb}${verb.at(-1)}ing`;
  // American English writes "traveling", but "controlling".
  const listed = /[^p]el$|[au]l$|us$/.test(verb) ? [] : irregularFormsOf(verb);
  const regular = `${verb.replace(/ie$/, 'y').replace(/(?<=.[^aeoy])e$/, '')}ing`;
  return listed.find((form) => form.endsWith('ing') && form.length > verb.length + 1) ?? regular;
}

export function regularPlural(noun: string): string {
  return `${noun
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=[sxz]|[cs]h)$/, 'e')
    .replace(/(?<=kni|wi|\bli)fe$|(?<=[ae]l|[eo]a|wol)f$/, 've')}s`.replace(/(?<!hu|ger|sha|ro|otto)mans$/, 'men');
}

export function comparativeOf(adjective: string): string {
  if (SHORT.test(adjective)) return `${adjective}${adjective.at(-1)}er`;
  return adjective.length > 6 ? `more ${adjective}` : `${adjective.replace(/y$/, 'i').replace(/e$/, '')}er`;
}
