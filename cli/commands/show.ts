import { ensure, groupBy } from '../../src/core/collections.js';
import { TacitError } from '../../src/core/errors.js';
import { resolveActivity } from '../../src/query/activities/activity.js';
import { ACTIVITY_LISTS } from '../../src/query/activities/frame.js';
import { type Entry, objectsOf, subjectsOf } from '../../src/query/entries.js';
import { evidenceOf, premisesOf } from '../../src/query/evidence.js';
import { type ActivityFrame, activityFrame, type ConceptFrame, conceptFrame } from '../../src/query/frames.js';
import type { Kb } from '../../src/query/kb.js';
import { suggest } from '../../src/query/suggest.js';
import { conceptsNamed, resolveConcept } from '../../src/query/things/concept.js';
import { CONCEPT_LISTS } from '../../src/query/things/lists.js';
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
    ({ source, document, text }) => `${text ?? ''} [${[...new Set([source, document])].join(' ')}]`,
  );
  const premises = premisesOf(kb, fact).map((premise) => `since: ${sentenceOf(kb, premise)}`);
  return [...evidence, ...premises].map((line) => `${row('', '')}  ${oneLine(line)}`);
}

function listRows(kb: Kb, label: string, entries: readonly Entry[], { first, evidence }: Options): string[] {
  // Without their ids, two senses of a word would look like one entry twice.
  const listed = evidence ? entries : [...groupBy(entries, ({ name }) => name).values()].map(([best]) => best);
  const shown = listed.slice(0, first);
  const rest = listed.length > first ? [`and ${listed.length - first} more`] : [];
  if (!evidence) return shown.length > 0 ? [row(label, [...shown.map(nameOf), ...rest].join(', '))] : [];
  const details = shown.flatMap((entry, index) => [
    row(
      index === 0 ? label : '',
      `${nameOf(entry)} (${entry.id}, ${entry.score}, ${counted(entry.fact.support, 'document')})`,
    ),
    ...groundsOf(kb, entry),
  ]);
  return [...details, ...rest.map((text) => row('', text))];
}

/** Only the stored comparisons: `compare` answers for any pair. */
function comparisonsOf(kb: Kb, id: string): Record<'exceeds' | 'exceeded by', Entry[]> {
  const named = (entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, name: `${entry.name} in ${entry.fact.dimension}` }));
  return { exceeds: named(objectsOf(kb, id, ['exceeds'])), 'exceeded by': named(subjectsOf(kb, id, ['exceeds'])) };
}

/** Properties get a row for each relation: `hasColor` is labelled "color". */
function frameRows<Name extends string>(
  kb: Kb,
  frame: Record<NoInfer<Name>, Entry[]>,
  lists: Record<Name, unknown>,
  options: Options,
): string[] {
  const groups = new Map<string, Entry[]>();
  for (const name in lists) {
    for (const entry of frame[name]) {
      const label = name === 'properties' ? entry.fact.relation.replace(/^(has|evokes)/, '').toLowerCase() : name;
      ensure(groups, label, () => []).push(entry);
    }
  }
  const rows = [...groups].flatMap(([label, entries]) => listRows(kb, label, entries, options));
  return rows.length > 0 ? rows : ['  No facts.'];
}

function showActivity(kb: Kb, frame: ActivityFrame, options: Options): string[] {
  const visuals = frame.visuals.slice(0, 2).map(({ image, document }) => image ?? document);
  return [
    `${oneLine(frame.name)} (an activity, in ${counted(frame.support, 'document')})`,
    ...(frame.synonyms.length > 0 ? [row('also', frame.synonyms.slice(0, options.first).join(', '))] : []),
    ...frameRows(kb, frame, ACTIVITY_LISTS, options),
    ...(frame.duration ? [row('takes', frame.duration.text)] : []),
    ...(visuals.length > 0 ? [row('visuals', visuals.join(' '))] : []),
  ];
}

function showConcept(kb: Kb, frame: ConceptFrame, name: string, options: Options): string[] {
  const comparisons = comparisonsOf(kb, frame.id);
  const others = conceptsNamed(kb, name).filter(({ id }) => id !== frame.id);
  const senses = others.slice(0, MAX_OTHER_SENSES).map(({ id, synset }) => row(id, kb.lexicon.gloss(synset)));
  if (others.length > senses.length) senses.push(`  and ${others.length - senses.length} more`);
  return [
    `${frame.name} (${frame.id}): ${frame.gloss}`,
    ...frameRows(kb, { ...frame, ...comparisons }, { ...CONCEPT_LISTS, ...comparisons }, options),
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
