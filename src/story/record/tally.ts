// Keeps count of a group of things as some are added and some taken away.
import { wordSet } from '../../core/collections.js';
import { numberOf } from '../reading/times.js';
import type { Finding } from './finding.js';
import type { Matcher } from './matching.js';
import type { Query, Term } from './query.js';
import type { Told } from './record.js';
import { partsWith } from './statement.js';
import { SAME } from './words.js';

const LOSING = wordSet('eat give lose sell drop break use spend drink throw lend donate hand burn pop smash');
const GAINING = wordSet('have buy get find pick receive catch win bake make collect take bring be own');

/** How many of the things a clause speaks of. A bare "two" is two of them, once they have come up. */
function numberIn(told: Told, noun: Term, isKnown: boolean): number | undefined {
  const { line } = told;
  const isNoun = (word: number): boolean =>
    noun.occurrences.some((each) => each.line === line && each.token === word && each.weight >= SAME);
  for (const { head } of partsWith(told, 'object', 'subject')) {
    const [whole] = line.tree.children(head, 'nmod').filter((word) => line.tree.marking(word, 'case') === 'of');
    const number = line.tokens[line.tree.child(head, 'nummod')] ?? line.tokens[line.tree.child(head, 'det')];
    if (isNoun(head) && number) return /^an?(other)?$/.test(number.lemma) ? 1 : numberOf(number.form);
    const isElliptic = line.tokens[head].upos === 'NUM' || line.tokens[head].lemma === 'one';
    if (isElliptic && (whole === undefined ? isKnown : isNoun(whole))) return numberOf(line.tokens[head].form);
    if (line.tokens[head].lemma === 'more' && number && isKnown) return numberOf(number.form);
  }
  return undefined;
}

/** For "how many are left" and "how many does she have now", and for a total of what was done more than once. */
export function remainder(matcher: Matcher, query: Query, noun: Term): Finding | undefined {
  const { text } = query.line;
  const isStock =
    /\b(left|remain\w*)\b/.test(text) || (query.main.clause.verb === 'have' && /\b(does|do|now|end)\b/.test(text));
  const isTotal = /\b(total|altogether|in all)\b/.test(`${text} ${query.focus.join(' ')}`);
  if (!isStock && !isTotal) return undefined;
  const owner = query.terms.find(({ role, isOpen }) => role === 'subject' && !isOpen);
  const verb = query.terms.find(({ role }) => role === 'verb');
  const steps: { told: Told; change: number }[] = [];
  for (const told of matcher.record.told.filter(({ standing }) => standing === 'told')) {
    const number = numberIn(told, noun, steps.length > 0);
    const is = (...roles: string[]): boolean =>
      !owner || matcher.within(owner, told, (role) => Number(roles.includes(role))) >= SAME;
    if (number === undefined) continue;
    const loses =
      LOSING.has(told.clause.verb) || (steps.length > 0 && told.clause.verb === 'take' && !(owner && is('subject')));
    if (isTotal && !isStock) {
      if (is('subject') && (!verb || matcher.within(verb, told) >= SAME)) steps.push({ told, change: number });
    } else if (owner && loses && is('indirect', 'oblique')) steps.push({ told, change: number });
    else if (loses && steps.length > 0) steps.push({ told, change: -number });
    else if (GAINING.has(told.clause.verb) && is('subject')) steps.push({ told, change: number });
  }
  const total = steps.reduce((sum, { change }) => sum + change, 0);
  if (steps.length < 2 || total < 0) return undefined;
  return { answer: [`${total}`], confidence: 1, lines: [...new Set(steps.map(({ told }) => told.line))] };
}
