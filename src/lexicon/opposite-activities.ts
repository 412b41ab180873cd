import type { ActivityParts } from './activity-phrase.js';
import { perLexicon } from './categories.js';
import type { Lexicon } from './lexicon.js';

const OPPOSED_LINKS = [
  [/\bup\b/, /\bdown\b/],
  [/\b(on|onto)\b/, /\boff\b/],
  [/\b(in|into|inside)\b/, /\b(out|outside)\b/],
  [/\b(to|into|toward)\b/, /\b(from|away)\b/],
  [/\btogether\b/, /\bapart\b/],
];

const RISING = /^(climb|clamber|scramble)$/;
const REVERSING_PREFIXES = ['un', 'dis', 'de'];
const COMMON_SENSES = 3;

/** For each verb, the verbs that undo it. */
const antonymsOf = perLexicon((lexicon) => {
  const known = new Map<string, ReadonlySet<string>>();
  const senses = (verb: string): readonly number[] => lexicon.senses(verb, 'v').slice(0, COMMON_SENSES);
  const find = (verb: string): string[] => [
    ...REVERSING_PREFIXES.map((prefix) => (verb.startsWith(prefix) ? verb.slice(prefix.length) : prefix + verb)),
    ...senses(verb)
      .flatMap((sense) => lexicon.related(sense, 'antonym'))
      .flatMap((antonym) =>
        lexicon.lemmas(antonym).filter((other) => other !== verb && senses(other).includes(antonym)),
      ),
  ];
  return (verb: string): ReadonlySet<string> => {
    if (!known.has(verb)) known.set(verb, new Set(find(verb)));
    return known.get(verb) as ReadonlySet<string>;
  };
});

function areOpposedLinks(a: string, b: string): boolean {
  if (a === '' || b === '') return false;
  return OPPOSED_LINKS.some(([one, other]) => (one.test(a) && other.test(b)) || (other.test(a) && one.test(b)));
}

/** "Open door" and "close door" keep the same company, but one undoes the other. So do "turn on" and "turn off". */
export function areOpposites(lexicon: Lexicon, a: ActivityParts, b: ActivityParts): boolean {
  if (areOpposedLinks(a.link, b.link) || antonymsOf(lexicon)(a.verb).has(b.verb)) return true;
  // To climb is to go up, unless it is to climb down.
  return a.verb === b.verb && RISING.test(a.verb) && /\bdown\b/.test(a.link) !== /\bdown\b/.test(b.link);
}
