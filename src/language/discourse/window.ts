// The segments around a connective, and their features for the two labellers (Ghosh et al. 2011).
import type { Position } from '../../learn/crf-spans.js';
import { mix } from '../../learn/ranker.js';
import type { Token } from '../sentence.js';
import { attachmentOf, type Connective } from './connectives.js';
import { clamp, code, conjoin, magnitude, mix3 } from './features.js';
import type { Segment, SegmentedSentence } from './segments.js';
import { classOf } from './senses.js';

/** In sentences, on either side of the connective's. */
const REACH = 2;

/** Contexts that keep apart the features of a segment's own traits, its relation to the connective, and its place by Arg2. */
const contextsOf = (name: string): Record<'own' | 'related' | 'placed', number> => ({
  own: code(`own ${name}`),
  related: code(`related ${name}`),
  placed: code(`placed ${name}`),
});
const [INSIDE, OPENING, CLOSING] = ['inside', 'opening', 'closing'].map(contextsOf);

/** The dependent of `top` that `word` lies under: `top` itself if they are one, and -1 if it lies elsewhere. */
function branchOf(tokens: readonly Token[], word: number, top: number): number {
  if (word === top) return top;
  let node = word;
  while (node >= 0 && tokens[node].head !== top) node = tokens[node].head;
  return node;
}

export class Window {
  /** All but those that hold nothing besides the connective. */
  readonly segments: Segment[] = [];
  /** The hashes of the connective's words, of its place in the tree and of its sense's class. */
  readonly word: number;
  readonly attachment: number;
  readonly sense: number;
  /** The index of the first segment that ends after the connective begins. */
  readonly centre: number;
  /** For each segment, how it is related to the connective's clause. */
  private readonly kinships: number[];

  constructor(
    readonly sentences: readonly SegmentedSentence[],
    readonly sentence: number,
    readonly connective: Connective,
  ) {
    const { words, start, entry, senses } = connective;
    const isConnective = ({ first, last }: Segment): boolean =>
      last - first < words.length && words.includes(first) && words[words.indexOf(first) + last - first] === last;
    for (let number = sentence - REACH; number <= sentence + REACH; number++)
      for (const segment of sentences[number]?.segments ?? [])
        if (number !== sentence || !isConnective(segment)) this.segments.push(segment);
    this.word = code(entry.text);
    this.attachment = attachmentOf(sentences[sentence].tree, connective);
    this.sense = code(classOf(senses[0]));
    this.centre = this.segments.filter(
      (each) => each.sentence < sentence || (each.sentence === sentence && each.last < start),
    ).length;
    this.kinships = this.segments.map((segment) => this.kinshipOf(segment));
  }

  /** A position for each segment. */
  arg2Positions(): Position[] {
    return this.segments.map((segment, at) => {
      const offset = segment.sentence - this.sentence;
      if (offset === 0) return this.position(at, clamp(at - this.centre, 3));
      // Arg2 seldom leaves its sentence, and then takes whole ones.
      return {
        inside: conjoin([], INSIDE.placed, [offset, mix(offset, this.word), mix(offset, this.attachment)]),
        opening: [mix3(OPENING.placed, offset, segment.punctuation[0])],
        closing: [mix3(CLOSING.placed, offset, segment.punctuation[1])],
      };
    });
  }

  /** A position for each segment outside Arg2. `marksPrevious` is for measuring what that feature adds. */
  arg1Positions(arg2: readonly boolean[], marksPrevious = true): Position[] {
    const [first, last] = [arg2.indexOf(true), arg2.lastIndexOf(true)];
    const opens = Number(this.segments[first - 1]?.sentence !== this.sentence);
    const closes = Number(this.segments[last + 1]?.sentence !== this.sentence);
    // Whether Arg2 reaches the start of its sentence, and whether the end.
    const extent = 2 * opens + closes;
    const positions: Position[] = [];
    this.segments.forEach((segment, at) => {
      if (arg2[at]) return;
      const offset = segment.sentence - this.sentence;
      const distance = clamp(at < first ? at - first : Math.max(at - last, 0), 3);
      // Arg1 hardly ever lies in a later sentence.
      if (offset > 0) {
        positions.push({ inside: [mix3(INSIDE.placed, offset, 0)], opening: [], closing: [] });
        return;
      }
      const position = this.position(at, offset === 0 ? distance : -4);
      const side = offset === 0 ? Math.sign(distance) : -2;
      const cues = [mix(side, extent), mix3(side, extent, this.word), mix3(side, extent, this.attachment)];
      if (offset < 0) {
        const { tree, root } = this.sentences[segment.sentence];
        const { tokens } = tree;
        cues.push(
          code(tokens[root].lemma),
          magnitude(tokens.length),
          code(tokens[0].form),
          code(tokens[tokens.length - 1].form),
        );
        // The previous-sentence feature: which sentence this is, given the connective and whether it opens its own.
        if (marksPrevious) cues.push(offset, mix3(offset, opens, this.word), mix(offset, segment.label));
      }
      conjoin(position.opening, OPENING.placed, cues);
      conjoin(position.inside, INSIDE.placed, cues.slice(0, 3));
      positions.push(position);
    });
    return positions;
  }

  private position(at: number, distance: number): Position {
    const { traits, cuts, opener, label, punctuation, sentence } = this.segments[at];
    const { word, attachment, sense } = this;
    const kinship = this.kinships[at];
    const side = sentence === this.sentence ? Number(at >= this.centre) : 2;
    const inside = conjoin([], INSIDE.related, [
      side,
      distance,
      kinship,
      mix(kinship, attachment),
      mix(kinship, word),
      mix(kinship, sense),
      mix(kinship, label),
      mix(kinship, opener),
      mix(kinship, punctuation[0]),
      mix(kinship, distance),
      mix(distance, attachment),
      mix(distance, word),
      mix(distance, label),
    ]);
    const edge = (context: typeof OPENING, end: number): number[] => {
      const neighbour = at + 2 * end - 1;
      const beyond = this.segments[neighbour]?.sentence === sentence ? this.kinships[neighbour] : 0;
      const features = conjoin([], context.related, [
        mix(distance, attachment),
        mix(distance, word),
        mix(distance, punctuation[end]),
        mix(kinship, beyond),
        mix(beyond, punctuation[end]),
        mix(beyond, side),
        mix3(side, word, punctuation[end]),
        mix3(side, attachment, cuts[end][0]),
      ]);
      return conjoin(conjoin(features, context.own, cuts[end]), mix(context.own, side), cuts[end]);
    };
    return {
      inside: conjoin(conjoin(inside, INSIDE.own, traits), mix(INSIDE.own, side), traits),
      opening: edge(OPENING, 0),
      closing: edge(CLOSING, 1),
    };
  }

  /** Under which of the host, its governor and the root a segment lies, by which branch, and on which side. */
  private kinshipOf({ sentence, head, first, last }: Segment): number {
    const { tokens } = this.sentences[sentence].tree;
    const label = (word: number): number => code(tokens[word].deprel);
    if (sentence !== this.sentence) return label(branchOf(tokens, head, this.sentences[sentence].root));
    const { host, governor, start } = this.connective;
    const side = Number(last >= start);
    let top = host;
    for (let level = 0; top >= 0; level++) {
      const rank = Math.min(level, 3);
      if (top >= first && top <= last) return mix3(rank, side, level > 1 ? 0 : label(top));
      const branch = branchOf(tokens, head, top);
      if (branch >= 0)
        return mix3(mix(rank + 4, side), label(branch), 2 * Number(branch < top) + Number(branch === head));
      top = level === 0 ? governor : tokens[top].head;
    }
    return 0;
  }
}
