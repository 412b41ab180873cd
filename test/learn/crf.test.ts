import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Chain, EDGE } from '../../src/learn/crf.js';
import { SpanField, trainSpanField } from '../../src/learn/crf-spans.js';
import { Ranker } from '../../src/learn/ranker.js';

const SIZE = 3;
const RUNS = { seed: 1, numRuns: 150 };
const PAIRS = [EDGE, 0, 1, 2].flatMap((from) => [EDGE, 0, 1, 2].map((to) => ({ from, to }))).slice(1);
/** Quarters add up exactly, and so make ties. */
const weight = fc.integer({ min: -12, max: 12 }).map((quarters) => quarters / 4);
const weights = (length) => fc.array(weight, { minLength: length, maxLength: length });

/** Any transition may be impossible but those of label 0, so that some labelling exists. */
const problems = fc.record({
  allowed: fc.array(fc.boolean(), { minLength: PAIRS.length, maxLength: PAIRS.length }),
  moves: weights(PAIRS.length),
  emissions: fc.integer({ min: 1, max: 4 }).chain((length) => weights(length * SIZE)),
});

const sequences = (length) =>
  length === 0 ? [[]] : sequences(length - 1).flatMap((labels) => [0, 1, 2].map((label) => [...labels, label]));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function bruteForce({ allowed, moves, emissions }) {
  const transitions = PAIRS.filter(({ from, to }, at) => allowed[at] || (from <= 0 && to <= 0));
  const all = sequences(emissions.length / SIZE).flatMap((labels) => {
    const taken = [...labels, EDGE].map((label, at) =>
      transitions.findIndex(({ from, to }) => from === (labels[at - 1] ?? EDGE) && to === label),
    );
    const score = sum(taken.map((at) => moves[at])) + sum(labels.map((label, at) => emissions[at * SIZE + label]));
    return taken.includes(-1) ? [] : { labels, taken, score };
  });
  const total = sum(all.map(({ score }) => Math.exp(score)));
  const expected = (count) => sum(all.map((each) => (count(each) * Math.exp(each.score)) / total));
  return { chain: new Chain(SIZE, transitions, moves), all, total, expected };
}

test('forward-backward gives the sums over all labellings', () => {
  const property = fc.property(problems, (problem) => {
    const { chain, total, expected } = bruteForce(problem);
    const marginals = chain.marginals(problem.emissions);
    expect(chain.logPartition(problem.emissions)).toBeCloseTo(Math.log(total), 8);
    for (const [cell, marginal] of marginals.labels.entries())
      expect(marginal).toBeCloseTo(
        expected(({ labels }) => Number(labels[Math.floor(cell / SIZE)] === cell % SIZE)),
        8,
      );
    for (const [index, count] of marginals.transitions.entries())
      expect(count).toBeCloseTo(
        expected(({ taken }) => taken.filter((at) => at === index).length),
        8,
      );
  });
  fc.assert(property, RUNS);
});

test('the n best are the top of all labellings, each once, within the margin', () => {
  const margins = fc.option(fc.nat(4), { nil: undefined });
  const property = fc.property(problems, fc.integer({ min: 1, max: 90 }), margins, (problem, count, margin) => {
    const { chain, all } = bruteForce(problem);
    const scores = all.map(({ score }) => score).sort((a, b) => b - a);
    const found = chain.best(problem.emissions, count, margin);
    const top = scores.filter((score) => score >= scores[0] - (margin ?? Infinity)).slice(0, count);
    expect(found.map(({ score }) => score + 0)).toEqual(top);
    expect(new Set(found.map(({ labels }) => `${labels}`)).size).toBe(found.length);
    for (const { labels, score } of found)
      expect(all.find((each) => `${each.labels}` === `${labels}`).score).toBe(score + 0);
  });
  fc.assert(property, RUNS);
});

const positionsOf = (codes) =>
  codes.map((code) => ({ inside: [32 + code], opening: [40 + code], closing: [48 + code] }));

test('a span field shares all probability among the selections that are not empty', () => {
  const property = fc.property(weights(64), fc.array(fc.nat(7), { minLength: 1, maxLength: 5 }), (table, codes) => {
    const selections = new SpanField(new Ranker(Float32Array.from(table))).select(positionsOf(codes), 100);
    expect(new Set(selections.map(({ picked }) => `${picked}`)).size).toBe(2 ** codes.length - 1);
    expect(selections.every(({ picked }) => picked.includes(true))).toBe(true);
    expect(sum(selections.map(({ logProbability }) => Math.exp(logProbability)))).toBeCloseTo(1, 8);
  });
  fc.assert(property, RUNS);
});

test('a span field learns to pick from one bracket to the other', () => {
  const read = (text) => positionsOf([...text].map((character) => '.()'.indexOf(character)));
  const examples = ['(.)..', '..(..)', '.().', '(...).'].map((text) => ({
    positions: read(text),
    picked: [...text].map((_, at) => at >= text.indexOf('(') && at <= text.indexOf(')')),
  }));
  const field = new SpanField(trainSpanField(examples, { bits: 6, epochs: 30, rate: 0.5, decay: 0.01 }));
  const [{ picked }] = field.select(read('...(....)..'), 1);
  expect(picked.map(Number).join('')).toBe('00011111100');
});
