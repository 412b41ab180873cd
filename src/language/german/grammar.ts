import { wordSet } from '../../core/collections.js';
import type { Grammar } from '../clauses/grammar.js';
import type { Tree } from '../clauses/tree.js';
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

const NEGATIVE_PHRASE =
  /^(?:zu keine[mr] (?:zeit|zeitpunkt)|in keine[mr] (?:weise|fall|falle|hinsicht|form|moment)|auf keinen fall|unter keine[nr] (?:umständen|bedingung)|um keinen preis|an keiner stelle)$/;

function negativePhraseStart(tokens: readonly Token[], last: number): number {
  if (last < 2 || tokens[last - 1].lemma !== 'kein') return -1;
  const words = tokens.slice(last - 2, last + 1).map(({ form }) => form.toLowerCase());
  return NEGATIVE_PHRASE.test(words.join(' ')) ? last - 2 : -1;
}

const INSTITUTION =
  /(?:amt|ministerium|minister(?:in)?|institut|behörde|agentur|anstalt|zentrum|ausschuss|hochschule)$/i;

/** "Das Amt für Migration und Flüchtlinge", wherever the tree hangs the last noun. */
function isOneName(tree: Tree, first: number): boolean {
  const { tokens } = tree;
  const others = tree.children(first, 'conj');
  if (others.length === 0 || others.some((word) => tree.child(word, 'det') >= 0)) return false;
  const body = INSTITUTION.test(tokens[first].lemma) ? first : tokens[first].head;
  return body >= 0 && INSTITUTION.test(tokens[body].lemma) && tokens[body + 1]?.lemma === 'für';
}

const PORTIONS = wordSet(
  'Stück Scheibe Tasse Glas Becher Flasche Dose Kanne Teller Schüssel Löffel Esslöffel Teelöffel Prise Schluck Tüte Packung Sack Kiste Liter Kilo Gramm Pfund Tonne Portion',
);

/** "Ein Stück Kuchen". */
function substanceOf(tree: Tree, noun: number): number {
  const { tokens } = tree;
  if (!PORTIONS.has(tokens[noun].lemma)) return -1;
  const isBare = (word: number): boolean =>
    tree.dependents[word].every((inner) => !/^(?:det|case|cc)/.test(tokens[inner].deprel));
  return tree.dependents[noun].find((word) => word > noun && tokens[word].upos === 'NOUN' && isBare(word)) ?? -1;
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
  also: 'auch',
  neither: 'weder',
  nor: 'noch',
  to: 'zu',
  that: 'dass',
  future: wordSet('werden'),
  not: wordSet('nicht'),
  negativeAdverbs: wordSet('nicht nie niemals nirgends nirgendwo kaum keineswegs keinesfalls mitnichten weder'),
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
  unrealMarkers: /^(als ob|damit|um)\b|^(?!(an)?statt)(.* )?zu$/,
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
  disowning: wordSet('bestreiten abstreiten leugnen dementieren verneinen widerlegen'),
  falsehoods: wordSet(
    'falsch unwahr unzutreffend unmöglich ausgeschlossen Mythos Lüge Irrtum Irrglaube Märchen Unsinn',
  ),
  truths: wordSet('wahr richtig stimmen zutreffen'),
  doubting: wordSet(
    'bezweifeln zweifeln wünschen träumen unwahrscheinlich zweifelhaft fraglich möglich wahrscheinlich Gerücht',
  ),
  wrongly: wordSet('fälschlich fälschlicherweise irrtümlich irrtümlicherweise'),
  negativePhraseStart,
  respectively: wordSet('beziehungsweise bzw. respektive'),
  isOneName,
  substanceOf,
  isQuotative: (token) => isSubjunctive(token, 'Pres'),
};
