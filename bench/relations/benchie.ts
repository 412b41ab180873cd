/** BenchIE's fact-level measure (Gashteovski et al. 2022): a triple is right if it is one of a fact's wordings exactly. */
import type { Triple } from '../../src/relations/extraction.js';
import { precisionAndRecall } from '../measures.js';

/** A pattern for each slot. */
type Wording = RegExp[];

export interface GoldSentence {
  text: string;
  facts: Wording[][];
}

/** A doubled space is part of the wording, as in the published scorer, so no triple matches it except at either end. */
const literal = (word: string): string => (word ? `${word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')} ` : '(?:^|$)');

/** Each group of words in brackets may be left out as a whole. The pattern wants a space after every word. */
function slotPattern(slot: string): RegExp {
  const source = [...`${slot} `.matchAll(/(\S*\[[^\]]*\]\S*) |(\S*) /g)].map(([, group, word]) =>
    group ? `(?:${group.replace(/[[\]]/g, '').split(' ').map(literal).join('')})?` : literal(word),
  );
  return new RegExp(`^${source.join('')}$`);
}

export function readBenchie(lines: readonly string[]): GoldSentence[] {
  const sentences: GoldSentence[] = [];
  for (const line of lines) {
    const facts = sentences.at(-1)?.facts ?? [];
    if (line.startsWith('sent_id:')) sentences.push({ text: line.split('\t')[1], facts: [] });
    else if (/^\d+-+> ?Cluster/.test(line)) facts.push([]);
    else if (line.includes(' --> ')) facts.at(-1)?.push(line.split(' --> ').map(slotPattern));
  }
  return sentences;
}

/** The number of the fact that a triple states, or -1. */
export function factOf({ facts }: GoldSentence, triple: Triple): number {
  return facts.findIndex((fact) => fact.some((slots) => slots.every((slot, at) => slot.test(`${triple[at]} `))));
}

/** A fact that is found twice counts once, and every triple that states none counts against precision. */
export function scoreBenchie(sentences: readonly { gold: GoldSentence; triples: Triple[] }[]): Record<string, number> {
  let [right, wrong, facts] = [0, 0, 0];
  for (const { gold, triples } of sentences) {
    const found = triples.map((triple) => factOf(gold, triple));
    right += new Set(found.filter((fact) => fact >= 0)).size;
    wrong += found.filter((fact) => fact < 0).length;
    facts += gold.facts.length;
  }
  return precisionAndRecall(right, right + wrong, facts);
}
