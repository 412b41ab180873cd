/** Observes the rows of other KBs. Their words are given senses, and their claims scores, like those of any text. */
import { groupBy, wordSet } from '../../src/core/collections.js';
import type { Document, Row } from '../../src/core/document.js';
import { RELATION_TABLE, RELATIONS, type Relation } from '../../src/core/relations.js';
import type { TermKind } from '../../src/core/term.js';
import { makeToken } from '../../src/language/sentence.js';
import { activityName, DETERMINERS, isComplete, readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { isNameable, namesOfNoun, VAGUE_NOUNS } from '../../src/lexicon/noun-phrase.js';
import { Claims } from '../mining/claims.js';
import { DROPPED, type List, WHOLE } from '../mining/cues.js';
import { activityMention, type Mention, namedThing, phraseMention, usualMention } from '../mining/mentions.js';
import type { Observation } from '../mining/miner.js';
import { isOfType } from '../mining/noun-types.js';
import { readPhrase } from '../mining/phrases.js';
import { amountsIn } from '../mining/quantities.js';
import { stateMention } from '../mining/states.js';

interface Mapping {
  relation: Relation;
  /** The row's tail is the holder. */
  reversed: boolean;
}

/** By the name that a row gives its relation, in lower case. Tacit's own names run from subject to object. */
const MAPPINGS = groupBy(
  RELATIONS.flatMap((relation) => {
    const { imports = [], holder } = RELATION_TABLE[relation];
    return [holder === 'object' ? `^${relation}` : relation, ...imports].map((name) => ({
      name: name.replace('^', '').toLowerCase(),
      relation,
      reversed: name.startsWith('^'),
    }));
  }),
  ({ name }) => name,
);

const BEING = wordSet('be is are being become becomes becoming feel feels feeling get gets getting stay look');
const HAVING = wordSet('have has having own possess');
/** Words that a phrase may have beside those of its name. */
const PADDING = new Set([...DETERMINERS, ...wordSet("to you personx personx's they he she one")]);

const wordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}_]+(?:['-][\p{L}\p{N}]+)*/gu) ?? []).filter(
    (word, at) => !PADDING.has(word) || (word === 'to' && at > 0),
  );

function readThing(lexicon: Lexicon, words: readonly string[]): Mention | undefined {
  const letters = (name: string): number => name.replaceAll(' ', '').length;
  const names = namesOfNoun(lexicon, words);
  // A "red car" is not every car, so the name must take in all the words.
  const name = names.find(
    (item) => item.split(' ').length === words.length || letters(item) >= letters(words.join('')) - 2,
  );
  const isUnknown =
    words.length === 1 && (['n', 'v', 'a', 'r'] as const).every((pos) => lexicon.baseForms(words[0], pos).length === 0);
  const word = name ?? (isUnknown ? words[0] : '');
  return isNameable(lexicon, word) && !VAGUE_NOUNS.has(word) ? namedThing(lexicon, word) : undefined;
}

function readActivity(lexicon: Lexicon, words: readonly string[]): Mention | undefined {
  const [first] = words;
  const isNoun =
    words.length === 1 && !first.endsWith('ing') && lexicon.frequency(first, 'n') > lexicon.frequency(first, 'v');
  if (isNoun || words.some((word) => /^(persony|___|not|n't)/.test(word))) return undefined;
  const parts = readActivityPhrase(lexicon, words.join(' ')).find(
    (reading) => activityName(reading).split(' ').length === words.length && isComplete(lexicon, reading),
  );
  if (!parts || (parts.object !== '' && !lexicon.has(parts.object.split(' ').at(-1) ?? '', 'n'))) return undefined;
  return activityMention(parts, usualMention(lexicon, parts.verb, 'v'), usualMention(lexicon, parts.object, 'n'));
}

function readAdjective(lexicon: Lexicon, words: readonly string[]): Mention | undefined {
  const [word] = words.filter((item) => !/^(very|usually|often|generally)$/.test(item));
  return words.length <= 2 && word === words.at(-1) ? usualMention(lexicon, word, 'a') : undefined;
}

/** "Be tired", "tired", "have money", "dish is clean". */
function readState(lexicon: Lexicon, words: readonly string[]): Mention | undefined {
  const link = words.findIndex((word) => BEING.has(word) || HAVING.has(word));
  const rest = words.slice(link + 1);
  const holder =
    link > 0
      ? readThing(
          lexicon,
          words.slice(0, link).filter((word) => word !== 'to'),
        )
      : undefined;
  if (rest.length === 0 || (link > 0 && !holder)) return undefined;
  const isHad = HAVING.has(words[link]);
  const isAdjective =
    link >= 0 || lexicon.frequency(rest[0], 'a') > lexicon.frequency(rest[0], 'n') + lexicon.frequency(rest[0], 'v');
  const value = isHad ? readThing(lexicon, rest) : isAdjective ? readAdjective(lexicon, rest) : undefined;
  if (!value || (isHad && isOfType(value, 'had', lexicon))) return undefined;
  return stateMention(
    { aspect: isHad ? 'possession' : 'property', holder: holder?.word ?? '', value: value.word },
    holder,
    value,
  );
}

function readDuration(_: Lexicon, words: readonly string[]): Mention | undefined {
  const tokens = words.map((word) => ({ ...makeToken(word, 0, 0), lemma: word.replace(/s$/, '') }));
  const amount = amountsIn(tokens).find(({ unit }) => unit === 's');
  return amount && phraseMention({ kind: 'quantity', low: amount.low, high: amount.high });
}

const READERS: Partial<Record<TermKind, typeof readThing>> = {
  thing: readThing,
  activity: readActivity,
  adjective: readAdjective,
  state: readState,
  quantity: readDuration,
};

/** As the first of some kinds that the text can be. A thing that WordNet lists is never an activity: "water bottle". */
function readAs(lexicon: Lexicon, text: string, kinds: readonly TermKind[], isValue: boolean): Mention | undefined {
  const words = wordsOf(text);
  if (words.length === 0) return undefined;
  const thing = readThing(lexicon, words);
  const isListed =
    thing !== undefined &&
    lexicon.has(thing.word, 'n') &&
    isOfType(thing, 'concrete', lexicon) &&
    !words.at(-1)?.endsWith('ing');
  const activity = isListed && (words.length > 1 || !isValue) ? undefined : readActivity(lexicon, words);
  // "Eat food" is no food that is for eating.
  const isDoing =
    activity !== undefined &&
    !isListed &&
    (words.length > 1 ? !lexicon.has(words.join(' '), 'n') : words[0].endsWith('ing'));
  for (const kind of kinds.toSorted((a, b) => Number(a === 'thing') - Number(b === 'thing'))) {
    const mention =
      kind === 'activity'
        ? activity
        : kind === 'thing'
          ? isDoing
            ? undefined
            : thing
          : READERS[kind]?.(lexicon, words);
    if (mention && !(kind === 'activity' && kinds.includes('thing') && thing && !isValue && !isDoing)) return mention;
  }
  return undefined;
}

/** How many people agreed, as far as a row's weight shows. */
const agreement = (weight = 1): string => (weight < 1 ? ' weakly' : weight < 2 ? '' : weight < 3 ? ' twice' : ' often');

/** Why the row gives nothing, if it does. */
function claimRow(row: Row, claims: Claims, lexicon: Lexicon, span: Observation['span']): string | undefined {
  const negated = /^not[A-Z]/i.test(row.relation) && MAPPINGS.has(row.relation.slice(3).toLowerCase());
  const mappings: Mapping[] | undefined = MAPPINGS.get(row.relation.slice(negated ? 3 : 0).toLowerCase());
  if (!mappings) return `Tacit has no relation like ${row.relation.slice(0, 40)}`;
  if (row.optional) return 'it is only sometimes so';
  let cause = 'its head is no thing or activity that the relation takes';
  for (const { relation, reversed } of mappings) {
    const spec = RELATION_TABLE[relation];
    const [holders, values] = spec.holder === 'subject' ? [spec.domain, spec.range] : [spec.range, spec.domain];
    const own = readAs(lexicon, reversed ? row.tail : row.head, holders, false);
    // What several varieties of a thing have is likely to be the thing's.
    const isVariety = row.general !== undefined && row.general !== row.head && !(own && lexicon.has(own.word, 'n'));
    const holder = isVariety ? readAs(lexicon, row.general ?? '', holders, false) : own;
    if (!holder) continue;
    if (relation === 'isA' && lexicon.has(holder.word, 'n')) return 'WordNet already has its kinds';
    const value = readAs(lexicon, reversed ? row.head : row.tail, values, true);
    cause = 'its tail is no value that the relation takes';
    if (!value || spec.dimensioned) continue;
    const list = (spec.family === 'property' ? 'property' : relation) as List;
    const rule = `${row.format} ${row.relation}${row.part ? ' of part' : ''}${isVariety ? ' of variety' : ''}${agreement(row.weight)}`;
    // A thing that is needed is a thing to have, or else a tool.
    const isNeeded = list === 'hasPrecondition' && !'@='.includes(value.word[0]);
    const isTool = isNeeded && isOfType(value, 'instrument', lexicon);
    const claimed = isNeeded && !isTool ? stateMention({ aspect: 'possession', value: value.word }, value) : value;
    const weight = Math.min(2, Math.sqrt(row.weight ?? 1)) * (row.part || isVariety ? 0.3 : 1);
    claims.add(
      { ...holder, register: 'imported' },
      claimed,
      { list: isTool ? 'hasInstrument' : list, rule, negated, weight },
      span,
    );
    if (list === 'usedFor' && !negated && value.word.startsWith('@') && isOfType(holder, 'instrument', lexicon))
      claims.add({ ...value, register: 'imported' }, holder, { list: 'hasInstrument', rule, weight }, span);
    const pair = [holder, value].map(({ word }) => readPhrase(word)).filter((phrase) => phrase.kind === 'activity');
    if (pair.length === 2 && (list === 'next' || list === 'hasPrecondition'))
      claims.addOrder(list === 'next' ? pair : pair.reverse(), 0.5, span);
    return undefined;
  }
  return cause;
}

export function observeRow({ row, text }: Document, lexicon: Lexicon): Observation[] {
  const span = { start: 0, end: text.length };
  const aside = { object: '', detail: '', negated: false, subjectSenses: [], objectSenses: [], weight: 1, span };
  // Tacit's own facts have their senses and scores already.
  if (!row || 'fact' in row) return [{ ...aside, kind: WHOLE, subject: JSON.stringify(row?.fact) }];
  const claims = new Claims(lexicon);
  const cause = claimRow(row, claims, lexicon, span);
  return cause ? [{ ...aside, kind: DROPPED, subject: cause }] : claims.observations;
}
