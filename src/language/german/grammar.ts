import { wordSet } from '../../core/collections.js';
import type { Grammar } from '../clauses/grammar.js';
import type { Token } from '../sentence.js';
import { loadGermanLexicon } from './lexicon.js';
import { SAYING } from './verbs.js';

const PENN_TAGS: Record<string, string | undefined> = {
  VVFIN: 'VBZ',
  VAFIN: 'VBZ',
  VMFIN: 'MD',
  VVINF: 'VB',
  VAINF: 'VB',
  VMINF: 'VB',
  VVIZU: 'VB',
  VVIMP: 'VB',
  VAIMP: 'VB',
  VVPP: 'VBN',
  VAPP: 'VBN',
  PWAV: 'WRB',
};

function tag({ xpos, lemma, deprel, feats = '' }: Token): string {
  // "Wird kommen" is the future, as "will come" is.
  if (xpos === 'VAFIN' && lemma === 'werden' && deprel === 'aux') return 'MD';
  const penn = PENN_TAGS[xpos] ?? '';
  return penn === 'VBZ' && feats.includes('Tense=Past') ? 'VBD' : penn;
}

/** The past subjunctive imagines ("hätte"), and the present one quotes ("habe"). */
const isSubjunctive = ({ feats = '' }: Token, tense: 'Past' | 'Pres'): boolean =>
  feats.startsWith('Mood=Sub') && feats.includes(`Tense=${tense}`);

/** Common verbs that take no object from the verb beside them: "sie lachte und nahm den Hut". */
const INTRANSITIVE = wordSet(
  'sein werden bleiben gehen kommen laufen rennen fahren fliegen fallen stehen sitzen liegen schlafen lachen lächeln weinen nicken seufzen schweigen warten zögern arbeiten leben wohnen sterben wachsen verschwinden fliehen aufstehen ankommen',
);

const PLAIN_PRESENT = 'nimmt';

function plainVerb(word: string): string | undefined {
  if (!/(?:t|te|en)$/.test(word) || loadGermanLexicon().verb(word, false) === undefined) return undefined;
  if (word.endsWith('t')) return PLAIN_PRESENT;
  return word.endsWith('e') ? 'nahm' : 'nahmen';
}

export const GERMAN_GRAMMAR: Grammar = {
  be: 'sein',
  have: 'haben',
  tag,
  commands: ({ xpos }) => xpos.endsWith('IMP'),
  isRelativePronoun: ({ xpos }) => xpos === 'PRELS',
  isRelativePossessive: ({ xpos }) => xpos === 'PRELAT',
  bareRelatives: false,
  agentMarkers: wordSet('von vom durch'),
  and: 'und',
  neither: 'weder',
  nor: 'noch',
  to: 'zu',
  that: 'dass',
  future: wordSet('werden'),
  not: wordSet('nicht'),
  negativeAdverbs: wordSet('nicht nie niemals nirgends nirgendwo kaum keineswegs keinesfalls weder'),
  negativePronouns: wordSet('niemand niemanden niemandem nichts keiner kein'),
  negativeDeterminers: wordSet('kein weder'),
  without: /^ohne\b/,
  only: wordSet('nur allein bloß'),
  but: wordSet('aber sondern'),
  rather: wordSet('statt anstatt'),
  subordinatingAdverbs: wordSet('wo'),
  conditions: /^(wenn|falls|sofern|solange|vorausgesetzt)\b/,
  invertedConditions: /./,
  whether: wordSet('ob'),
  unrealMarkers: /^(als ob|damit|um|statt|anstatt)\b|(^| )zu$/,
  isUnreal: (token) => isSubjunctive(token, 'Past'),
  accordingTo: wordSet('laut zufolge so'),
  speech: SAYING,
  factive: wordSet(
    'wissen erkennen bemerken merken entdecken erfahren sehen verstehen bedauern bereuen vergessen beweisen erinnern',
  ),
  entailing: wordSet(
    'beginnen fangen anfangen gelingen schaffen helfen lassen sehen hören gehen kommen bleiben zwingen wagen',
  ),
  denying: wordSet('weigern vergessen versäumen vermeiden unterlassen ablehnen'),
  subjectControl: wordSet('versprechen drohen weigern schwören versichern geloben anbieten'),
  joinParticle: (verb, particle) => particle + verb,
  causative: wordSet('lassen'),
  isTransitive: (verb) => !INTRANSITIVE.has(verb),
  hearsay: wordSet('angeblich vorgeblich anscheinend'),
  hedges: wordSet('vielleicht möglicherweise eventuell vermutlich wahrscheinlich voraussichtlich fast beinahe'),
  plainVerb,
  plainPresent: PLAIN_PRESENT,
  doubting: wordSet('bestreiten bezweifeln leugnen dementieren wünschen träumen'),
  isQuotative: (token) => isSubjunctive(token, 'Pres'),
};
