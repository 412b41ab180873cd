// What `tacit patterns` shows a person.
import { RELEVANT } from '../src/patterns/grades.js';
import {
  type Discovery,
  EVENT_SLOTS,
  type EventRecord,
  type FoundPattern,
  type GradedDocument,
} from '../src/patterns/results.js';
import { counted, oneLine } from './output.js';

const LISTED = 20;
const HEADING = 'Round  Score  Confidence  Documents  Pattern';
const EXAMPLE_INDENT = ' '.repeat(7);

function showPattern({ round, score, confidence, matches, event, pattern, compound }: FoundPattern): string {
  const given = confidence === 1 ? 'seed' : 'given';
  const cells = [
    String(round || given).padStart(5),
    (round ? score.toFixed(2) : '').padStart(5),
    confidence.toFixed(2).padStart(10),
    String(matches).padStart(9),
    `${compound ? `“${compound}”: ` : ''}${pattern}${event ? '' : '  (cue)'}`,
  ];
  return cells.join('  ');
}

function showRound(found: FoundPattern): string[] {
  const examples = found.examples.slice(0, 1);
  return [
    showPattern(found),
    ...examples.map(({ document, sentence }) => EXAMPLE_INDENT + oneLine(`${document}: ${sentence}`)),
  ];
}

function showDocument({ id, relevance, byPatterns }: GradedDocument): string {
  return `${relevance.toFixed(2).padStart(9)}  ${byPatterns.toFixed(2).padStart(11)}  ${oneLine(id)}`;
}

function showEvent(event: EventRecord): string[] {
  const filled = EVENT_SLOTS.filter((slot) => event[slot].length > 0).map(
    (slot) => `${slot}: ${event[slot].join(', ')}`,
  );
  const action = event.context ? `${event.action} (${event.context})` : event.action;
  return [oneLine(`${event.document}: ${event.sentence}`), `  ${oneLine([action, ...filled].join(' | '))}`];
}

const remainder = (count: number, first: number): string[] =>
  count > first ? [`… and ${count - first} more (see --first)`] : [];

export function showDiscovery(
  { patterns, rivals, stopped, documents, events }: Discovery,
  { first = LISTED, minRelevance = RELEVANT }: { first?: number; minRelevance?: number },
): string {
  const relevant = documents.filter(({ relevance }) => relevance >= minRelevance);
  const sections = [
    [HEADING, ...patterns.flatMap(showRound)],
    ...rivals.map((rival, at) => [`Rival ${at + 1}`, HEADING, ...rival.patterns.map(showPattern)]),
    [stopped.message],
    [
      `${relevant.length} of ${counted(documents.length, 'document')} with a relevance of ${minRelevance} or more`,
      ...(relevant.length > 0 ? ['Relevance  By patterns  Document'] : []),
      ...relevant.slice(0, first).map(showDocument),
      ...remainder(relevant.length, first),
    ],
    [counted(events.length, 'event'), ...events.slice(0, first).flatMap(showEvent), ...remainder(events.length, first)],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
