import type { ActivityParts } from './activity-phrase.js';
import type { Lexicon } from './lexicon.js';

const OPPOSED_LINKS = [
  [/\bup\b/, /\bdown\b/],
  [/\b(on|onto)\b/, /\boff\b/],
  [/\b(in|into|inside)\b/, /\b(out|outside)\b/],
  [/\b(to|into|toward)\b/, /\b(from|away)\b/],
  [/\btogether\b/, /\bapart\b/],
];

function areAntonyms(lexicon: Lexicon, a: string, b: string): boolean {
  if (a === b) return false;
  const others = lexicon.senses(b, 'v').slice(0, 3);
  const reversed = ['un', 'dis', 'de'].some((prefix) => a === prefix + b || b === prefix + a);
  return (
    reversed ||
    lexicon
      .senses(a, 'v')
      .slice(0, 3)
      .some((sense) => lexicon.related(sense, 'antonym').some((antonym) => others.includes(antonym)))
  );
}

/** "Open door" and "close door" keep the same company, but one undoes the other. So do "turn on" and "turn off". */
export function areOpposites(lexicon: Lexicon, a: ActivityParts, b: ActivityParts): boolean {
  return (
    OPPOSED_LINKS.some(
      ([one, other]) => (one.test(a.link) && other.test(b.link)) || (other.test(a.link) && one.test(b.link)),
    ) || areAntonyms(lexicon, a.verb, b.verb)
  );
}
