/** Scores lists of answers against what people said of things. Precision is over labelled pairs only. */
import { join } from 'node:path';
import { compareText } from '../../src/core/fact.js';
import { readTable } from '../../train/data.js';

/** A concept's answers, best first. */
export type Answers = Record<'colors' | 'properties' | 'parts' | 'materials', string[]>;
export type Answerer = (concept: string) => Answers;

/** A measure: the share of hits, in all and by source. */
export interface Measure {
  name: string;
  outcomes: { source: string; hit: number }[];
}

export interface ComparisonRow {
  a: string;
  b: string;
  dimension: string;
  label: string;
  source: string;
}

const COLORS = 'black blue brown gray green orange pink purple red white yellow'.split(' ');
const NORMS = ['mcrae', 'cslb'];
const TOP = 10;
const TOP_MATERIALS = 3;

/** Commonest first. */
function byFrequency(values: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])).map(([value]) => value);
}

export class Gold {
  private readonly colors;
  private readonly properties;
  private readonly judgements;
  private readonly parts;
  private readonly materials;
  readonly comparisons: ComparisonRow[];

  constructor(data: string) {
    const path = (name: string): string => join(data, 'gold', `${name}.tsv`);
    this.colors = readTable<'concept' | 'accepted' | 'source'>(path('colors'));
    this.properties = readTable<'concept' | 'value' | 'accepted' | 'source'>(path('properties')).filter(({ source }) =>
      NORMS.includes(source),
    );
    this.judgements = readTable<'concept' | 'value' | 'label' | 'source'>(path('property-judgements'));
    this.parts = readTable<'whole' | 'part' | 'label' | 'accepted' | 'source'>(path('parts'));
    this.materials = readTable<'concept' | 'material' | 'accepted' | 'source'>(path('materials'));
    this.comparisons = readTable<keyof ComparisonRow>(path('comparisons'));
  }

  concepts(): string[] {
    const rows = [...this.colors, ...this.properties, ...this.judgements, ...this.materials];
    return [...new Set([...rows.map(({ concept }) => concept), ...this.parts.map(({ whole }) => whole)])];
  }

  /** The baseline: the commonest right answers, for every concept alike. */
  commonest(): Answers {
    return {
      colors: byFrequency(this.colors.flatMap(({ accepted }) => accepted.split('|'))),
      properties: byFrequency(this.properties.map(({ value }) => value)),
      parts: byFrequency(this.parts.filter(({ label }) => label === '1').map(({ part }) => part)),
      materials: byFrequency(this.materials.map(({ material }) => material)),
    };
  }

  measure(answer: Answerer): Measure[] {
    const among = (answers: readonly string[], accepted: string, top = TOP): number =>
      Number(answers.slice(0, top).some((name) => accepted.split('|').includes(name)));
    const firstColor = (concept: string): string[] =>
      answer(concept)
        .colors.filter((name) => COLORS.includes(name))
        .slice(0, 1);
    const trueParts = this.parts.filter(({ label }) => label === '1');
    const judgedParts = this.parts.filter(({ source }) => /^(bless|swapped)/.test(source));
    const of = <Row extends { source: string }>(
      name: string,
      rows: readonly Row[],
      hit: (row: Row) => number,
    ): Measure => ({
      name,
      outcomes: rows.map((row) => ({ source: row.source, hit: hit(row) })),
    });
    const isTrue = ({ label }: { label: string }): number => Number(label);
    return [
      of('Colour, first answer right', this.colors, (row) => among(firstColor(row.concept), row.accepted)),
      of('Colour, coverage', this.colors, (row) => firstColor(row.concept).length),
      of('Properties, recall in the top 10', this.properties, (row) =>
        among(answer(row.concept).properties, row.accepted),
      ),
      of(
        'Properties, precision of those',
        this.judgements.filter((row) => among(answer(row.concept).properties, row.value)),
        isTrue,
      ),
      of(
        'Parts, recall in the top 10',
        trueParts.filter(({ source }) => NORMS.includes(source)),
        (row) => among(answer(row.whole).parts, row.accepted),
      ),
      of('Parts, the same with every source', trueParts, (row) => among(answer(row.whole).parts, row.accepted)),
      of(
        'Parts, precision of those',
        judgedParts.filter((row) => among(answer(row.whole).parts, row.accepted)),
        isTrue,
      ),
      of('Materials, recall in the top 3', this.materials, (row) =>
        among(answer(row.concept).materials, row.accepted, TOP_MATERIALS),
      ),
    ];
  }

  /** `verdicts` go with `comparisons`. */
  measureComparisons(verdicts: readonly string[]): Measure[] {
    const rows = this.comparisons.map(({ label, source, dimension }, at) => {
      const hit = verdicts[at] === 'UNKNOWN' ? 0.5 : Number((verdicts[at] === 'MORE') === (label === '>'));
      return { source, dimension, hit };
    });
    return [
      { name: 'Comparisons, no answer counting half', outcomes: rows },
      { name: 'Comparisons, by dimension', outcomes: rows.map(({ dimension, hit }) => ({ source: dimension, hit })) },
      {
        name: 'Comparisons, coverage',
        outcomes: rows.map(({ source, hit }) => ({ source, hit: Number(hit !== 0.5) })),
      },
    ];
  }
}
