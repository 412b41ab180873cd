/** From a topic graph to boxes and lines. */
import {
  alongSpring,
  type Box,
  clutterOf,
  entryInto,
  layOut,
  narrowed,
  type Point,
  type Size,
  type Spring,
  separated,
} from './layout.js';
import { edgeId, type TopicEdge, type TopicGraph } from './model.js';

export interface Label extends Box {
  text: string;
  fontSize: number;
  kind: 'query' | 'phrase' | 'relation';
  cluster?: number;
}

export interface Line {
  /** Null for a spoke, which ties a phrase to the query or to the phrase that brought it in. */
  edge: TopicEdge | null;
  ends: [string, string];
  path: string;
}

export interface Drawing {
  labels: Label[];
  lines: Line[];
}

const QUERY_ID = '|';
/** More would crowd the phrases out. Every relation is listed with its phrases. */
const MOST_RELATIONS = 10;
const FONT_SIZES = { query: 18, relation: 11.5, lightest: 12.5, heaviest: 16 };
const PADDING = { query: [18, 12], phrase: [11, 9], relation: [6, 6] };
const ASPECTS = { wide: 1.3, narrow: 0.65 };
/** In a window below this width, the drawing is narrowed to so many times the window, and need not shrink much. */
const PHONE = { width: 600, excess: 1.2 };
const START_RADIUS = 180;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPOKE = { length: 110, strength: 0.05 };
const EXPANSION = { length: 90, strength: 0.4 };
const EDGE = { length: 85, strength: 0.45 };
const ROOM_FOR_ARROW = 45;
/** A new graph is laid out from several starts, and the tidiest is kept. */
const ATTEMPTS = 8;

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

function labelOf(id: string, text: string, kind: Label['kind'], fontSize: number): Label {
  ruler.font = `${kind === 'query' ? 600 : 400} ${fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  const [across, down] = PADDING[kind];
  return {
    id,
    text,
    kind,
    fontSize,
    x: 0,
    y: 0,
    width: ruler.measureText(text).width + 2 * across,
    height: fontSize + 2 * down,
  };
}

function pathOf(from: Box, to: Box, through?: Point): string {
  const [start, end] = [entryInto(from, through ?? to), entryInto(to, through ?? from)];
  if (!through) return `M${start.x} ${start.y}L${end.x} ${end.y}`;
  const control = (axis: keyof Point): number => 2 * through[axis] - (start[axis] + end[axis]) / 2;
  return `M${start.x} ${start.y}Q${control('x')} ${control('y')} ${end.x} ${end.y}`;
}

/**
 * Draws a graph for a window. What the drawing `before` also had starts from its old place, so that an expanded graph
 * stays familiar.
 */
export function draw(graph: TopicGraph, window: Size, before?: Drawing): Drawing {
  const aspect = window.width > window.height ? ASPECTS.wide : ASPECTS.narrow;
  const known = new Map<string, Point>(before?.labels.map(({ id, x, y }) => [id, { x, y }]));
  const idOf = new Map(graph.nodes.map(({ id, label }) => [label, id]));
  const spokes = graph.nodes.map(({ id, via }) => {
    const parent = idOf.get(via ?? '');
    return parent && parent !== id
      ? { source: parent, target: id, ...EXPANSION }
      : { source: QUERY_ID, target: id, ...SPOKE };
  });

  const query = labelOf(QUERY_ID, graph.query, 'query', FONT_SIZES.query);
  const phrases = graph.nodes.map(({ id, label, weight, cluster }) => ({
    ...labelOf(id, label, 'phrase', FONT_SIZES.lightest + weight * (FONT_SIZES.heaviest - FONT_SIZES.lightest)),
    cluster,
  }));
  const relations = new Map(
    graph.edges
      .filter((edge) => edge.relations.length > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_RELATIONS)
      .map((edge) => [edge, labelOf(edgeId(edge), edge.relations[0], 'relation', FONT_SIZES.relation)]),
  );
  const springs = graph.edges.map((edge): Spring => {
    const relation = relations.get(edge);
    const length = EDGE.length + (relation ? ROOM_FOR_ARROW + relation.width / 2 : 0);
    return { source: edge.source, target: edge.target, length, strength: EDGE.strength };
  });

  const attempts = Array.from({ length: before ? 1 : ATTEMPTS }, (_, attempt) => {
    const started = phrases.map((phrase, place) => {
      const angle = GOLDEN_ANGLE * (attempt + 1) * (place + 1);
      const { x, y } = known.get(spokes[place].source) ?? query;
      const start = { x: x + START_RADIUS * Math.cos(angle), y: y + START_RADIUS * Math.sin(angle) };
      return { ...phrase, ...(known.get(phrase.id) ?? start) };
    });
    const boxes = layOut([query, ...started], [...spokes, ...springs], aspect);
    const midway = [...relations].map(([edge, label]) => ({ ...label, ...alongSpring(boxes, edge, 0.5) }));
    const labels = separated([...boxes, ...midway]);
    return { labels, clutter: clutterOf(boxes, springs) };
  });
  const tidiest = attempts.reduce((best, attempt) => (attempt.clutter < best.clutter ? attempt : best)).labels;
  const labels = window.width < PHONE.width ? narrowed(tidiest, PHONE.excess * window.width) : tidiest;

  const placed = Object.fromEntries(labels.map((label) => [label.id, label]));
  const lineOf = ({ source, target }: { source: string; target: string }, edge: TopicEdge | null): Line => ({
    edge,
    ends: [source, target],
    path: pathOf(placed[source], placed[target], edge ? placed[edgeId(edge)] : undefined),
  });
  return {
    labels,
    lines: [...spokes.map((spoke) => lineOf(spoke, null)), ...graph.edges.map((edge) => lineOf(edge, edge))],
  };
}
