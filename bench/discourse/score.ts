import type { Offsets } from '../../src/language/discourse/results.js';
import { classOf } from '../../src/language/discourse/senses.js';
import type { AnnotatedText, Annotation } from '../../train/discourse/corpus.js';
import { percent, precisionAndRecall } from '../measures.js';

/** The offsets of the letters and digits that some spans cover. */
const lettersOf = (text: string, spans: readonly Offsets[]): number[] =>
  spans.flatMap(([start, end]) =>
    Array.from(text.slice(start, end).matchAll(/[\p{L}\p{N}]/gu), ({ index }) => start + index),
  );

function overlap(a: readonly number[], b: readonly number[]): number {
  const known = new Set(a);
  return (2 * b.filter((offset) => known.has(offset)).length) / (a.length + b.length);
}

/**
 * F1 over every explicit relation that the corpus lists. Nothing counts unless the connective is right. A connective
 * that is listed twice is matched once, and one that is listed without a span is always missed.
 */
export function score(corpus: readonly AnnotatedText[], predictions: readonly Annotation[][]): Record<string, number> {
  const right = { connective: 0, class: 0, sense: 0, arg2: 0, arg1: 0, all: 0, 'arg2 overlap': 0, 'arg1 overlap': 0 };
  corpus.forEach(({ text, relations }, document) => {
    const keys = relations.map(({ conn }) => `${lettersOf(text, conn)}`);
    for (const found of predictions[document]) {
      const key = `${lettersOf(text, found.conn)}`;
      const listed = relations.filter((_, at) => keys[at] === key);
      if (listed.length === 0) continue;
      const senses = listed.flatMap((each) => each.senses);
      const hasClass = senses.map(classOf).includes(classOf(found.senses[0]));
      const [arg1, arg2] = (['arg1', 'arg2'] as const).map((name) =>
        overlap(lettersOf(text, listed[0][name]), lettersOf(text, found[name])),
      );
      right.connective++;
      right.class += Number(hasClass);
      right.sense += Number(senses.includes(found.senses[0]));
      right.arg2 += Number(arg2 === 1);
      right.arg1 += Number(arg1 === 1);
      right.all += Number(hasClass && arg1 === 1 && arg2 === 1);
      right['arg2 overlap'] += arg2;
      right['arg1 overlap'] += arg1;
    }
  });
  const [found, gold] = [predictions.flat().length, corpus.flatMap(({ relations }) => relations).length];
  const scores = Object.entries(right).map(([name, count]) => [name, precisionAndRecall(count, found, gold).F1]);
  return { gold, precision: percent(right.connective / found), ...Object.fromEntries(scores) };
}
