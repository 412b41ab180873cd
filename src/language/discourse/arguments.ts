// Labels Arg2 and then Arg1, and re-ranks the best pairs by features of the whole (Ghosh, Riccardi and Johansson 2012).
import { SpanField } from '../../learn/crf-spans.js';
import { mix, Ranker } from '../../learn/ranker.js';
import { kindOf } from './connectives.js';
import { clamp, code, conjoin, magnitude, mix3 } from './features.js';
import type { DiscourseModel } from './model.js';
import type { Segment } from './segments.js';
import type { Window } from './window.js';

/** For each segment of a window, whether it belongs to each argument. */
export interface Hypothesis {
  arg1: boolean[];
  arg2: boolean[];
  logProbability: number;
}

/** Parts of the method that can be left out, to measure what they add. */
export interface Ablation {
  reranking: boolean;
  previousSentence: boolean;
}

export const WHOLE_METHOD: Ablation = { reranking: true, previousSentence: true };

const ARG2_BEST = { count: 3, margin: 2.5 };
const ARG1_BEST = { count: 8, margin: 4 };

/** The labellers' best pairs. The first is the plain cascade's: the best Arg2, with the best Arg1 for it. */
export function hypothesise(window: Window, arg2s: SpanField, arg1s: SpanField, marksPrevious: boolean): Hypothesis[] {
  return arg2s.select(window.arg2Positions(), ARG2_BEST.count, ARG2_BEST.margin).flatMap((second) =>
    arg1s.select(window.arg1Positions(second.picked, marksPrevious), ARG1_BEST.count, ARG1_BEST.margin).map((first) => {
      let next = 0;
      return {
        arg1: second.picked.map((taken) => !taken && first.picked[next++]),
        arg2: second.picked,
        logProbability: first.logProbability + second.logProbability,
      };
    }),
  );
}

interface Outline {
  /** Indices of its first and last segments. */
  first: number;
  last: number;
  /** The first of its segments that depends on none of the others. */
  top: Segment;
  /** The hash of that segment's kind of head, and the magnitude of the number of words. */
  shape: number;
  size: number;
  values: number[];
}

function outline(window: Window, picked: readonly boolean[], other: readonly boolean[]): Outline {
  const { segments, sentences } = window;
  const [first, last] = [picked.indexOf(true), picked.lastIndexOf(true)];
  const members = segments.filter((_, at) => picked[at]);
  const tops = members.filter(({ parent }) => !parent || !members.includes(parent));
  const [top = members[0]] = tops;
  let [pieces, length, omitted] = [0, 0, 0];
  segments.forEach((segment, at) => {
    if (picked[at]) {
      pieces += Number(!picked[at - 1]);
      length += segment.last - segment.first + 1;
    } else if (!other[at] && segment.parent && members.includes(segment.parent))
      omitted = mix3(omitted, segment.label, Number(at < first));
  });
  const { tree } = sentences[top.sentence];
  const shape = kindOf(tree, top.head);
  const [opens, closes] = [segments[first].punctuation[0], segments[last].punctuation[1]];
  const whole = Number(members.length === sentences[top.sentence].segments.length);
  const values = [
    pieces,
    segments[last].sentence - segments[first].sentence,
    top.sentence - window.sentence,
    Math.min(tops.length, 3),
    magnitude(length),
    mix(omitted, whole),
    mix(top.label, Math.min(tops.length, 2)),
    shape,
    mix(opens, closes),
    mix(whole, Math.min(members.length, 6)),
    tops.reduce((labels, { label }) => mix(labels, label), 0),
  ];
  return { first, last, top, shape, size: magnitude(length), values };
}

/** Pieces in excess, sentences crossed, where Arg1 lies, and how the arguments fit the tree and each other. */
export function globalFeatures(window: Window, { arg1, arg2 }: Hypothesis): number[] {
  if (!arg1.includes(true)) return [code('no Arg1')];
  const { segments, sentences, word, attachment } = window;
  const [one, two] = [outline(window, arg1, arg2), outline(window, arg2, arg1)];
  const [head1, head2] = [one, two].map(({ top }) => sentences[top.sentence].tree.tokens[top.head]);
  const gap = clamp(one.first < two.first ? one.last - two.first : one.first - two.last, 3);
  const offset = one.top.sentence - two.top.sentence;
  const joined = Number(two.top.parent !== undefined && arg1[segments.indexOf(two.top.parent)] === true);
  const together = [
    mix(gap, offset),
    mix3(joined, Number(two.top.parent === one.top), Number(two.top.parent === one.top.parent)),
    mix3(one.top.label, two.top.label, offset),
    mix(code(head1.xpos), code(head2.xpos)),
    mix(Number(head1.lemma === head2.lemma), Number(head1.xpos === head2.xpos)),
    mix(one.shape, two.shape),
    clamp(one.size - two.size, 3),
    ...one.values,
    ...two.values,
  ];
  return conjoin(conjoin(conjoin([], code('any'), together), word, together), attachment, together);
}

export class ArgumentLabeller {
  private readonly arg2s: SpanField;
  private readonly arg1s: SpanField;
  private readonly reranker: Ranker;

  constructor(
    { matrices }: DiscourseModel,
    private readonly method: Ablation,
  ) {
    this.arg2s = new SpanField(Ranker.unpack(matrices.arg2));
    this.arg1s = new SpanField(Ranker.unpack(matrices.arg1));
    this.reranker = Ranker.unpack(matrices.reranker);
  }

  /** An argument is empty only if the window has no segment left for it. */
  label(window: Window): { arg1: Segment[]; arg2: Segment[] } {
    const hypotheses = hypothesise(window, this.arg2s, this.arg1s, this.method.previousSentence);
    let [best] = hypotheses;
    if (this.method.reranking && hypotheses.length > 1) {
      const scores = hypotheses.map((each) => each.logProbability + this.reranker.score(globalFeatures(window, each)));
      best = hypotheses[scores.indexOf(Math.max(...scores))];
    }
    return {
      arg1: window.segments.filter((_, at) => best.arg1[at]),
      arg2: window.segments.filter((_, at) => best.arg2[at]),
    };
  }
}
