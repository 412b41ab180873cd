import { ensure, groupBy } from '../../src/core/collections.js';
import { TacitError } from '../../src/core/errors.js';
import { resolveActivity } from '../../src/query/activities/activity.js';
import { ACTIVITY_LISTS } from '../../src/query/activities/frame.js';
import { type Entry, subjectsOf, toEntry } from '../../src/query/entries.js';
import { evidenceOf, premisesOf } from '../../src/query/evidence.js';
import {
  type ActivityFrame,
  activityFrame,
  CONCEPT_SLOTS,
  type ConceptFrame,
  conceptFrame,
} from '../../src/query/frames.js';
import type { Kb } from '../../src/query/kb.js';
import { suggest } from '../../src/query/suggest.js';
import { conceptsNamed, glossOf, resolveConcept } from '../../src/query/things/concept.js';
import { sentenceOf } from '../../src/query/wording.js';
import { withKb } from '../kb.js';
import { counted, oneLine, print } from '../output.js';

interface Options {
  kb?: string;
  corrections?: string;
  first: number;
  evidence?: boolean;
  json?: boolean;
}

const LABEL_WIDTH = 14;
const MAX_OTHER_SENSES = 6;
const INFERRED = '~';
const DOUBTFUL = '?';
const EVEN_ODDS = 0.5;

const row = (label: string, text: string): string => `  ${label.padEnd(LABEL_WIDTH - 1)} ${oneLine(text)}`;
const nameOf = ({ name, score, fact }: Entry): string =>
  (fact.origin === 'inferred' ? INFERRED : '') + name + (score < EVEN_ODDS ? DOUBTFUL : '');

function groundsOf(kb: Kb, { fact }: Entry): string[] {
  const evidence = evidenceOf(kb, fact).map(
    // A file that is one document gives that document its name.
    ({ source, document, text, link }) =>
      `${text ?? ''} [${[...new Set([source, document])].join(' ')}]${link ? ` ${link}` : ''}`.trimStart(),
  );
  const premises = premisesOf(kb, fact).map((premise) => `since: ${sentenceOf(kb, premise)}`);
  return [...evidence, ...premises].map((line) => `${row('', '')}  ${oneLine(line)}`);
}

function entryRows(kb: Kb, label: string, entry: Entry, evidence: boolean, number = ''): string[] {
  if (!evidence) return [row(label, number + nameOf(entry))];
  const standing = `${entry.id}, ${entry.score}, ${counted(entry.fact.support, 'document')}`;
  return [row(label, `${number}${nameOf(entry)} (${standing})`), ...groundsOf(kb, entry)];
}

function listRows(kb: Kb, label: string, entries: readonly Entry[], { first, evidence }: Options): string[] {
  // Without their ids, two senses of a word would look like one entry twice.
  const listed = evidence ? entries : [...groupBy(entries, ({ name }) => name).values()].map(([best]) => best);
  const shown = listed.slice(0, first);
  const rest = listed.length > first ? [`and ${listed.length - first} more`] : [];
  if (!evidence) return shown.length > 0 ? [row(label, [...shown.map(nameOf), ...rest].join(', '))] : [];
  return [
    ...shown.flatMap((entry, index) => entryRows(kb, index === 0 ? label : '', entry, true)),
    ...rest.map((text) => row('', text)),
  ];
}

/** Whole, and in order of time. */
function planRows(kb: Kb, plan: readonly Entry[], { evidence = false }: Options): string[] {
  return plan.flatMap((step, at) => entryRows(kb, at === 0 ? 'plan' : '', step, evidence, `${at + 1}. `));
}

const dimensioned = (entries: readonly Entry[]): Entry[] =>
  entries.map((entry) => ({ ...entry, name: `${entry.name} in ${entry.fact.dimension}` }));

/** Properties and measures get a row for each kind: `hasColor` is labelled "color". */
function labelOf(slot: string, { fact }: Entry): string {
  if (slot === 'measures') return fact.dimension ?? slot;
  return slot === 'properties' ? fact.relation.replace(/^(has|evokes)/, '').toLowerCase() : slot;
}

function frameRows(kb: Kb, slots: Record<string, readonly Entry[]>, options: Options): string[] {
  const groups = new Map<string, Entry[]>();
  for (const [slot, entries] of Object.entries(slots)) {
    for (const entry of entries) ensure(groups, labelOf(slot, entry), () => []).push(entry);
  }
  const rows = [...groups].flatMap(([label, entries]) =>
    label === 'plan' ? planRows(kb, entries, options) : listRows(kb, label, entries, options),
  );
  return rows.length > 0 ? rows : ['  No facts.'];
}

function slotsOf<Name extends string>(frame: Record<NoInfer<Name>, Entry[]>, lists: Record<Name, unknown>) {
  return Object.fromEntries(Object.keys(lists).map((name) => [name, frame[name as Name]])) as Record<Name, Entry[]>;
}

function without(entries: readonly Entry[], others: readonly Entry[]): Entry[] {
  return entries.filter(({ name }) => !others.some((other) => other.name === name));
}

function showActivity(kb: Kb, frame: ActivityFrame, options: Options): string[] {
  const { agents, instruments, participants, plan, steps, duration } = frame;
  const others = slotsOf(frame, ACTIVITY_LISTS);
  const slots = {
    takes: duration ? [toEntry(duration.fact, 'object')] : [],
    ...others,
    participants: without(participants, [...agents, ...instruments]),
    // A plan has merged the wordings of its steps, so the others would mostly repeat it.
    steps: plan.length > 0 ? [] : steps,
  };
  const visuals = frame.visuals.slice(0, 2).map(({ image, document }) => image ?? document);
  const standing = frame.support > 0 ? `in ${counted(frame.support, 'document')}` : 'that no document mentions';
  return [
    `${oneLine(frame.name)} (an activity${frame.support > 0 ? ',' : ''} ${standing})`,
    ...(frame.synonyms.length > 0 ? [row('also', frame.synonyms.slice(0, options.first).join(', '))] : []),
    ...frameRows(kb, slots, options),
    ...(visuals.length > 0 ? [row('visuals', visuals.join(' '))] : []),
  ];
}

function showConcept(kb: Kb, frame: ConceptFrame, name: string, options: Options): string[] {
  const { kinds, comparisons, ...lists } = slotsOf(frame, CONCEPT_SLOTS);
  const slots = {
    // WordNet's kinds are no news, and a coined term's are in its gloss.
    'kind of': options.evidence ? kinds.filter(({ fact }) => fact.origin !== 'wordnet') : [],
    ...lists,
    parts: lists.parts.map((part) =>
      part.fact.cardinality ? { ...part, name: `${part.name} (${part.fact.cardinality})` } : part,
    ),
    exceeds: dimensioned(comparisons),
    'exceeded by': dimensioned(subjectsOf(kb, frame.id, ['exceeds'])),
  };
  const others = conceptsNamed(kb, name).filter(({ id }) => id !== frame.id);
  const senses = others.slice(0, MAX_OTHER_SENSES).map((other) => row(other.id, glossOf(kb, other) ?? ''));
  if (others.length > senses.length) senses.push(`  and ${others.length - senses.length} more`);
  return [
    oneLine(`${frame.name} (${frame.id})${frame.gloss ? `: ${frame.gloss}` : ''}`),
    ...frameRows(kb, slots, options),
    ...(senses.length > 0 ? ['', 'Other senses:', ...senses] : []),
  ];
}

const paragraphs = (sections: string[][]): string =>
  sections
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');

const legendOf = (text: string): string[] => [
  ...(text.includes(` ${INFERRED}`) ? [`${INFERRED} marks what was inferred.`] : []),
  ...(/^ {2}\w.*\w\?/m.test(text) ? [`${DOUBTFUL} marks a score under ${EVEN_ODDS}.`] : []),
];

function unknown(kb: Kb, name: string): TacitError {
  const near = suggest(kb, name).map((term) => term.name);
  const advice = near.length > 0 ? `. Near it: ${near.join(', ')}` : '';
  return new TacitError('BAD_INPUT', oneLine(`"${name}" is not a known word or activity${advice}`));
}

export function run(words: string[], options: Options): Promise<void> {
  return withKb(options, async (kb) => {
    const name = words.join(' ');
    const [thing, doing] = [resolveConcept(kb, name), resolveActivity(kb, name)];
    if (!thing && !doing) throw unknown(kb, name);
    const concept = thing && conceptFrame(kb, thing);
    const activity = doing && activityFrame(kb, doing);
    if (options.json) return print(`${JSON.stringify({ concept, activity })}\n`);
    // WordNet lists some activities as verbs, which have no facts of their own.
    const isThing = concept && (!doing || thing.synset < 0 || kb.lexicon.pos(thing.synset) === 'n');
    // Who asks for "pillow" hardly means to pillow, whose frame is mostly borrowed.
    const isAside =
      isThing &&
      doing &&
      activity?.plan.length === 0 &&
      activity.duration?.fact.origin !== 'mined' &&
      concept.uses.length + concept.properties.length > 0;
    const sections = [
      isThing ? showConcept(kb, concept, name, options) : [],
      isAside ? [`For the activity, show "to ${doing.name}".`] : [],
      activity && !isAside ? showActivity(kb, activity, options) : [],
    ];
    await print(`${paragraphs([...sections, legendOf(paragraphs(sections))])}\n`);
  });
}
