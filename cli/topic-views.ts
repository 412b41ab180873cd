/** Topic graphs, laid out for a person. */

import { TacitError } from '../src/core/errors.js';
import type { Language } from '../src/language/languages.js';
import { compareTopics } from '../src/topics/compare.js';
import { phraseId } from '../src/topics/labels.js';
import type { TopicGraph, TopicNode } from '../src/topics/results.js';
import { counted, oneLine } from './output.js';

const LISTED_DOCUMENTS = 20;

/** A heading over rows in aligned columns, or nothing if there are no rows. */
function section(heading: string, rows: readonly string[][]): string {
  if (rows.length === 0) return '';
  const cells = rows.map((row) => row.map(oneLine));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
  return `\n${oneLine(heading)}\n${lines.join('\n')}\n`;
}

const titleOf = ({ query, reading }: TopicGraph): string => oneLine(reading ? `${query} as ${reading}` : query);

export function showGraph(graph: TopicGraph): string {
  const { reading, readings, nodes, edges } = graph;
  if (graph.matches === 0) return `No snippet holds "${titleOf(graph)}".\n`;
  const labels = new Map(nodes.map(({ id, label }) => [id, label]));
  const list = (chosen: readonly TopicNode[]): string => chosen.map(({ label }) => label).join(', ');
  const own = nodes.filter(({ via }) => via === null);
  const clusters = graph.clusters.map((_, number) => own.filter(({ cluster }) => cluster === number));
  const expanded = [...new Set(nodes.flatMap(({ via }) => via ?? []))];
  const choices = readings.map(({ id, label, count, gloss, keywords }) => [
    id === reading ? `${id} *` : id,
    label,
    String(count),
    gloss ?? keywords.join(', '),
  ]);
  const ends = (source: string, target: string): string[] => [labels.get(source), labels.get(target)] as string[];
  return [
    `${titleOf(graph)}: ${counted(graph.matches, 'snippet')}\n`,
    section('Readings (choose one with --reading ID)', readings.length > 1 ? choices : []),
    section(
      'Topics (see their snippets with --open LABEL)',
      clusters.filter((members) => members.length > 0).map((members) => [list(members)]),
    ),
    ...expanded.map((phrase) => section(`Around ${phrase}`, [[list(nodes.filter(({ via }) => via === phrase))]])),
    section('Relations', [
      ...nodes.flatMap(({ statement }) => (statement ? [[statement]] : [])),
      ...edges
        .filter(({ relations }) => relations.length > 0)
        .map(({ source, target, relations }) => [ends(source, target).join(` → ${relations.join(' / ')} → `)]),
    ]),
    section(
      'Found together',
      edges
        .filter(({ relations }) => relations.length === 0)
        .map(({ source, target, documents }) => [
          ends(source, target).join(' — '),
          counted(documents.length, 'document'),
        ]),
    ),
  ].join('');
}

/** The snippets and documents of one node, or of the edge between two. */
export function showSnippets(graph: TopicGraph, labels: readonly string[]): string {
  const nodes = labels.map((label) => {
    const node = graph.nodes.find(({ id }) => id === phraseId(label, graph.lang as Language));
    if (node) return node;
    const choice = graph.nodes.map((node) => node.label).join(', ');
    throw new TacitError('USAGE', oneLine(`The graph has no node "${label}". It has: ${choice || 'none'}`));
  });
  const ids = nodes.map(({ id }) => id);
  const edge = graph.edges.find(({ source, target }) => ids.includes(source) && ids.includes(target));
  const part = nodes.length === 1 ? nodes[0] : nodes.length === 2 && edge;
  if (!part) throw new TacitError('USAGE', 'Give --open one label, or two that an edge joins');
  const { snippets, documents } = part;
  const rest = documents.length > LISTED_DOCUMENTS ? ', …' : '';
  return [
    `${oneLine(nodes.map(({ label }) => label).join(' — '))}\n`,
    ...snippets
      .map((number) => graph.snippets[number])
      .map(({ document, source, text }) => section(document === source ? source : `${document} (${source})`, [[text]])),
    section(`In ${counted(documents.length, 'document')}`, [[documents.slice(0, LISTED_DOCUMENTS).join(', ') + rest]]),
  ].join('');
}

export function showComparison(first: TopicGraph, second: TopicGraph): string {
  const { similarity, shared, onlyFirst, onlySecond, sharedEdges } = compareTopics(first, second);
  const row = (nodes: readonly { label: string }[]): string[][] =>
    nodes.length > 0 ? [[nodes.map(({ label }) => label).join(', ')]] : [];
  return [
    `${titleOf(first)} against ${titleOf(second)}: similarity ${similarity.toFixed(2)}\n`,
    section('In both', row(shared)),
    section(
      'Joined in both',
      sharedEdges.map(({ source, target }) => [`${source} — ${target}`]),
    ),
    section(`Only in the first, ${titleOf(first)}`, row(onlyFirst)),
    section(`Only in the second, ${titleOf(second)}`, row(onlySecond)),
  ].join('');
}
