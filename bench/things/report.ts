import { open } from '../../src/index.js';
import type { KnowledgeBase } from '../../src/library.js';
import type { Answers, Gold, Measure } from './gold.js';

const ANSWERS = `query ($name: String!) {
  concept(name: $name) {
    colors: properties(relation: "hasColor") { name }
    properties(first: 10) { name }
    parts(first: 10) { name }
    materials(first: 3) { name }
  }
}`;
const COMPARE =
  'query ($a: String!, $b: String!, $dimension: String!) { compare(a: $a, b: $b, dimension: $dimension) { verdict } }';

export async function ask<Data>(kb: KnowledgeBase, query: string, variables: Record<string, unknown>): Promise<Data> {
  const { data, errors } = await kb.query(query, variables);
  if (errors) throw new Error(errors[0].message);
  return data as Data;
}

/** Asks a KB, or the starter KB, about every concept of the gold data, through GraphQL. */
export async function measureKb(gold: Gold, folder?: string): Promise<Measure[]> {
  const kb = await open(folder);
  const answers = new Map<string, Answers>();
  for (const name of gold.concepts()) {
    const { concept } = await ask<{ concept: Record<keyof Answers, { name: string }[]> | null }>(kb, ANSWERS, { name });
    const names = (list: keyof Answers): string[] => concept?.[list].map((entry) => entry.name) ?? [];
    answers.set(name, {
      colors: names('colors'),
      properties: names('properties'),
      parts: names('parts'),
      materials: names('materials'),
    });
  }
  const verdicts: string[] = [];
  for (const { a, b, dimension } of gold.comparisons) {
    verdicts.push((await ask<{ compare: { verdict: string } }>(kb, COMPARE, { a, b, dimension })).compare.verdict);
  }
  await kb.close();
  return [...gold.measure((concept) => answers.get(concept) as Answers), ...gold.measureComparisons(verdicts)];
}

export function measureBaseline(gold: Gold): Measure[] {
  const answers = gold.commonest();
  return [...gold.measure(() => answers), ...gold.measureComparisons(gold.comparisons.map(() => 'MORE'))];
}

const meanOf = (outcomes: Measure['outcomes']): string =>
  ((100 * outcomes.reduce((sum, { hit }) => sum + hit, 0)) / (outcomes.length || 1)).toFixed(1);

function bySource({ outcomes }: Measure): string {
  const sources = [...new Set(outcomes.map(({ source }) => source))].sort();
  return sources.map((name) => `${name} ${meanOf(outcomes.filter(({ source }) => source === name))}`).join(', ');
}

/** A Markdown table with a column for each system, and the first system's figures by source. */
export function printTable(systems: Record<string, Measure[]>): void {
  const columns = Object.values(systems);
  const rows = columns[0].map((measure, row) => [
    measure.name,
    ...columns.map((measures) => meanOf(measures[row].outcomes)),
    measure.outcomes.length,
    bySource(measure),
  ]);
  const header = ['Measure', ...Object.keys(systems), 'Rows', 'By source'];
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
}
