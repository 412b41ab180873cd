/** The other words in which people name an activity. */
import { wordSet } from '../core/collections.js';
import type { Term } from '../core/term.js';
import { type ActivityParts, withoutOblique } from './activity-phrase.js';
import type { Lexicon } from './lexicon.js';
import { usualSenses } from './usual-senses.js';

const COMMON_SENSES = 3;
/** A verb with more senses than this changes its meaning with a particle: "put on", "turn up". */
const MOST_PLAIN_SENSES = 8;
/** These add nothing to a plain verb: "sew on a button", "mop up a spill". */
const COMPLETING = ['up', 'on', 'out', 'down', 'off'];
const CARRYING_VERBS = ['take', 'put', 'bring', 'get'];
const RUBBING_VERBS = wordSet('scrape wipe scrub sweep brush clean clear wash rinse shovel dust rake');
/** These verbs stand in for each other before some objects: one takes or has a bath, and makes or bakes a cake. */
const INTERCHANGEABLE = [
  ['take', 'have'],
  ['make', 'cook', 'bake', 'prepare', 'brew'],
  ['take', 'ride', 'catch'],
  ['make', 'build'],
  ['do', 'wash'],
  ['clean', 'wash'],
  ['clean', 'clear'],
  ['change', 'replace'],
  ['buy', 'get'],
];

/** Two words are synonyms if they share a sense that is common for both. */
export function verbSynonyms(lexicon: Lexicon, verb: string): string[] {
  const common = (word: string): readonly number[] => lexicon.senses(word, 'v').slice(0, COMMON_SENSES);
  const shared = common(verb).flatMap((synset) =>
    lexicon.lemmas(synset).filter((other) => common(other).includes(synset)),
  );
  return [...new Set([verb, ...shared, ...INTERCHANGEABLE.filter((group) => group.includes(verb)).flat()])];
}

export function nounSynonyms(lexicon: Lexicon, noun: string, object: Term | null): string[] {
  const synset = object ? lexicon.byId(object.id) : -1;
  const others =
    synset < 0
      ? []
      : lexicon.lemmas(synset).filter((other) =>
          usualSenses(lexicon, other)
            .slice(0, 2)
            .some((sense) => sense.synset === synset),
        );
  return [...new Set([noun, ...others, ...(noun.endsWith('s') ? lexicon.baseForms(noun, 'n') : [`${noun}s`])])];
}

/** "Take shower", "go fishing" and "go for walk" are "shower", "fish" and "walk", and the other way round. */
function lightVerbForms(lexicon: Lexicon, { verb, link, object }: ActivityParts): ActivityParts[] {
  if (object === '' && link === '') {
    const gerunds = [`${verb}ing`, `${verb.slice(0, -1)}ing`, `${verb}${verb.at(-1)}ing`];
    const phrases = [...gerunds.map((word) => ['go', '', word]), ['take', '', verb], ['go', 'for', verb]];
    return phrases.map(([other, between, noun]) => ({ verb: other, link: between, object: noun }));
  }
  const isLight = /^(take|have|go)$/.test(verb) && /^(|for)$/.test(link);
  const isDeed =
    object.endsWith('ing') ||
    lexicon
      .senses(object, 'n')
      .slice(0, 2)
      .some((synset) => /^noun\.(act|state)$/.test(lexicon.lexname(synset)));
  const bare =
    isLight && isDeed ? lexicon.baseForms(object, 'v').map((other) => ({ verb: other, link: '', object: '' })) : [];
  return bare.flatMap((parts) => [parts, ...lightVerbForms(lexicon, parts)]);
}

/** Other names of the same doing, whether or not anyone uses them. */
export function paraphrases(lexicon: Lexicon, parts: ActivityParts): ActivityParts[] {
  const { verb, link, object, preposition, oblique } = parts;
  // "Get hair cut" is "have hair cut" and "get haircut", but "keep food cold" has no other name.
  if (oblique && !preposition) {
    const deeds = /^(get|have)$/.test(verb) && object ? lexicon.baseForms(oblique, 'v') : [];
    return deeds.flatMap((deed) => [
      { ...parts, verb: verb === 'get' ? 'have' : 'get' },
      { verb: 'get', link, object: object + deed },
      { verb: 'get', link, object: `${object} ${deed}` },
    ]);
  }
  const found = lightVerbForms(lexicon, withoutOblique(parts));
  const add = (other: string, between = '', noun = object): number =>
    found.push({ verb: other, link: between, object: noun });
  if (oblique && CARRYING_VERBS.includes(verb))
    found.push(...CARRYING_VERBS.map((other) => ({ ...parts, verb: other })));
  // To scrape ice off a windshield is to scrape the windshield.
  if (oblique && /^(off|from)/.test(preposition ?? '') && RUBBING_VERBS.has(verb)) add(verb, '', oblique);
  if (verb === 'go' && link === 'to') for (const other of ['visit', 'use', 'attend']) add(other);
  if (/^(visit|attend)$/.test(verb) && link === '') add('go', 'to');
  if (object !== '' && !isPhrasal(lexicon, verb, link)) {
    if (/^(in|at)$/.test(link)) add(verb, '', '');
    for (const other of link === '' ? COMPLETING : COMPLETING.includes(link) ? [''] : [])
      if (!isPhrasal(lexicon, verb, other)) add(verb, other);
  }
  return found;
}

const isPhrasal = (lexicon: Lexicon, verb: string, link: string): boolean =>
  link !== '' && lexicon.senses(verb, 'v').length > MOST_PLAIN_SENSES;
