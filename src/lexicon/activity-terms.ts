/** Gives an activity's words their roles, and so makes a term of them. */
import { type ActivityArgument, type ArgumentRole, activityTerm, coinedTerm, type Term } from '../core/term.js';
import { type ActivityParts, isPrevented } from './activity-phrase.js';
import { categoriesOf } from './categories.js';
import type { Lexicon, Pos } from './lexicon.js';
import { headOf } from './noun-phrase.js';
import { classOfCoinage, usualSenses } from './usual-senses.js';
import { PARTICLES } from './word-classes.js';

/** The terms of an activity's verb, of its object, and of its destination or result. */
export interface ActivityWords {
  verb: Term;
  object?: Term;
  oblique?: Term;
}

function roleOf(lexicon: Lexicon, preposition: string, { id }: Term, otherwise: ArgumentRole): ArgumentRole {
  if (/^(from|off|out of|off of)$/.test(preposition)) return 'source';
  const synset = lexicon.byId(id);
  if (preposition === 'to' && synset >= 0 && categoriesOf(lexicon).is(synset, 'person')) return 'recipient';
  return /to$/.test(preposition) ? 'destination' : otherwise;
}

/** With `distinct`, it is a second meaning of its name. */
export function composeActivity(
  lexicon: Lexicon,
  parts: ActivityParts,
  { verb, object, oblique }: ActivityWords,
  distinct = false,
): Term {
  const { link, preposition = '' } = parts;
  // The last word of the link governs the object, unless it is the verb's own: "go to bed", "turn off light".
  const words = link.split(' ');
  const isPreposition =
    !PARTICLES.has(words.at(-1) ?? '') ||
    (/^(in|on|through)$/.test(link) && !lexicon.has(`${parts.verb} ${link}`, 'v'));
  const governing =
    object && link !== '' && isPreposition ? words.splice(link.endsWith(' of') ? -2 : -1).join(' ') : '';
  const roles: ActivityArgument[] = [];
  if (object)
    roles.push({
      role: governing ? roleOf(lexicon, governing, object, 'oblique') : 'theme',
      preposition: governing,
      term: object,
    });
  if (oblique)
    roles.push({
      role: preposition && !isPrevented(parts) ? roleOf(lexicon, preposition, oblique, 'destination') : 'result',
      preposition,
      term: oblique,
    });
  return activityTerm(verb, words.join(' '), roles, distinct ? object?.id : undefined);
}

/** A word in its usual sense. A noun that WordNet lacks is coined. */
export function usualTerm(lexicon: Lexicon, word: string, pos: Pos): Term | undefined {
  const synset = pos === 'n' ? usualSenses(lexicon, word)[0]?.synset : lexicon.senses(word, pos)[0];
  if (synset !== undefined) return { id: lexicon.id(synset), name: word };
  // A participle that is no adjective stands under its verb.
  const [verb] = pos === 'a' ? lexicon.senses(lexicon.baseForms(word, 'v')[0] ?? '', 'v') : [];
  if (verb !== undefined) return { id: lexicon.id(verb), name: word };
  const under = classOfCoinage(lexicon, word) ?? usualSenses(lexicon, headOf(word))[0]?.synset;
  return pos === 'n' ? coinedTerm(word, under === undefined ? null : lexicon.id(under)) : undefined;
}

/** The activity that some words name out of context. */
export function activityOfParts(lexicon: Lexicon, parts: ActivityParts): Term | undefined {
  const verb = usualTerm(lexicon, parts.verb, 'v');
  const object = parts.object ? usualTerm(lexicon, parts.object, 'n') : undefined;
  const oblique = parts.oblique
    ? usualTerm(lexicon, parts.oblique, parts.preposition && !isPrevented(parts) ? 'n' : 'a')
    : undefined;
  return verb && composeActivity(lexicon, parts, { verb, object, oblique });
}
