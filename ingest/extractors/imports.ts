/** Observes the rows of other KBs. Their words are given senses, and their claims scores, like those of any text. */
import { groupBy } from '../../src/core/collections.js';
import type { Document, Row } from '../../src/core/document.js';
import { lazy } from '../../src/core/lazy.js';
import { RELATION_TABLE, RELATIONS, type Relation } from '../../src/core/relations.js';
import type { TermKind } from '../../src/core/term.js';
import type { ActivityParts } from '../../src/lexicon/activity-phrase.js';
import { perLexicon } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import {
  phraseWords,
  readActivity,
  readAdjective,
  readAmounts,
  readState,
  readThing,
} from '../../src/lexicon/short-phrases.js';
import { hashText } from '../../src/lexicon/strings.js';
import { isEveryday } from '../../src/lexicon/usual-senses.js';
import { RecentCache } from '../../src/store/recent.js';
import { Claims } from '../mining/claims.js';
import { DROPPED, type List, WHOLE } from '../mining/cues.js';
import { activityMention, type Mention, namedThing, phraseMention, usualMention } from '../mining/mentions.js';
import type { Observation } from '../mining/miner.js';
import { isOfType } from '../mining/noun-types.js';
import { readPhrase } from '../mining/phrases.js';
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

type Reader = (lexicon: Lexicon, words: readonly string[], text: string) => Mention | undefined;

const asThing = (lexicon: Lexicon, word?: string): Mention | undefined =>
  word ? namedThing(lexicon, word) : undefined;
const asAdjective = (lexicon: Lexicon, word?: string): Mention | undefined =>
  word ? usualMention(lexicon, word, 'a') : undefined;

function asActivity(lexicon: Lexicon, parts?: ActivityParts): Mention | undefined {
  return (
    parts && activityMention(parts, usualMention(lexicon, parts.verb, 'v'), usualMention(lexicon, parts.object, 'n'))
  );
}

const READERS: Partial<Record<TermKind, Reader>> = {
  adjective: (lexicon, words) => asAdjective(lexicon, readAdjective(lexicon, words)),
  state(lexicon, words) {
    const state = readState(lexicon, words);
    const isHad = state?.aspect === 'possession';
    const value = (isHad ? asThing : asAdjective)(lexicon, state?.value);
    if (!state || !value || (isHad && isOfType(value, 'had', lexicon))) return undefined;
    return stateMention(state, asThing(lexicon, state.holder), value);
  },
  quantity(_lexicon, _words, text) {
    const amount = readAmounts(text).find(({ unit }) => unit === 's');
    return amount && phraseMention({ kind: 'quantity', low: amount.low, high: amount.high });
  },
};

/** A phrase, with the thing and the activity that it can be. */
interface Readings {
  words: string[];
  thing?: Mention;
  /** Whether WordNet lists it as a concrete thing. */
  isListed: boolean;
  activity: () => Mention | null;
}

/** Rows say the same few phrases again and again. */
const recentOf = perLexicon(() => new RecentCache<string, Readings>(100_000));

function readingsOf(lexicon: Lexicon, text: string): Readings {
  const known = recentOf(lexicon).get(text);
  if (known) return known;
  const words = phraseWords(text);
  const name = words.length > 0 ? readThing(lexicon, words) : undefined;
  // "Carrying things" is no kind of thing, as a frying pan is.
  const isDeed =
    name !== undefined && /^\w{2,}ing /.test(name) && !lexicon.has(name, 'n') && !isEveryday(lexicon, name);
  const thing = isDeed ? undefined : asThing(lexicon, name);
  const isListed =
    thing !== undefined &&
    lexicon.has(thing.word, 'n') &&
    isOfType(thing, 'concrete', lexicon) &&
    !words.at(-1)?.endsWith('ing');
  const activity = lazy(() => asActivity(lexicon, readActivity(lexicon, words)) ?? null);
  return recentOf(lexicon).set(text, { words, thing, isListed, activity });
}

/** As the first of some kinds that the text can be. A thing that WordNet lists is never an activity: "water bottle". */
function readAs(lexicon: Lexicon, text: string, kinds: readonly TermKind[], isValue: boolean): Mention | undefined {
  const readings = readingsOf(lexicon, text);
  const { words, thing, isListed } = readings;
  if (words.length === 0) return undefined;
  const activity = isListed && (words.length > 1 || !isValue) ? undefined : (readings.activity() ?? undefined);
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
          : READERS[kind]?.(lexicon, words, text);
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
  // Millions of rows may be dropped for one cause, and are spread over many groups.
  return cause ? [{ ...aside, kind: DROPPED, subject: `${hashText(text) & 0xff} ${cause}` }] : claims.observations;
}
