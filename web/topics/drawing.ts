/** From a topic graph to boxes and lines. */
import { type Box, entryInto, layOut, type Point, type Spring } from './layout.js';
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

export const QUERY_ID = '|';
/** More would crowd the phrases out. Every relation is listed with its phrases. */
const MOST_RELATIONS = 10;
const FONT_SIZES = { query: 18, relation: 11.5, lightest: 12.5, heaviest: 16 };
const PADDING = { query: [18, 12], phrase: [11, 9], relation: [6, 6] };
const START_RADIUS = 180;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPOKE = { length: 110, strength: 0.08 };
const EXPANSION = { length: 90, strength: 0.4 };
const EDGE = { length: 90, strength: 0.15 };
const HALF_EDGE = { length: 65, strength: 0.6 };

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

function labelOf(label: Omit<Label, 'width' | 'height'>): Label {
  ruler.font = `${label.kind === 'query' ? 600 : 400} ${label.fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  const [across, down] = PADDING[label.kind];
  return { ...label, width: ruler.measureText(label.text).width + 2 * across, height: label.fontSize + 2 * down };
}

function pathOf(from: Box, to: Box, through?: Point): string {
  const [start, end] = [entryInto(from, through ?? to), entryInto(to, through ?? from)];
  if (!through) return `M${start.x} ${start.y}L${end.x} ${end.y}`;
  const control = (axis: keyof Point): number => 2 * through[axis] - (start[axis] + end[axis]) / 2;
  return `M${start.x} ${start.y}Q${control('x')} ${control('y')} ${end.x} ${end.y}`;
}

/** What the drawing `before` also had starts from its old place, so that an expanded graph stays familiar. */
export function draw(graph: TopicGraph, aspect: number, before?: Drawing): Drawing {
  const known = new Map<string, Point>(before?.labels.map(({ id, x, y }) => [id, { x, y }]));
  const idOf = new Map(graph.nodes.map(({ id, label }) => [label, id]));
  const spokes = graph.nodes.map(({ id, via }) => {
    const parent = idOf.get(via ?? '');
    return parent && parent !== id
      ? { source: parent, target: id, ...EXPANSION }
      : { source: QUERY_ID, target: id, ...SPOKE };
  });

  const phrases = graph.nodes.map(({ id, label, weight, cluster }, place) => {
    const angle = (2 * Math.PI * cluster) / Math.max(1, graph.clusters.length) + Math.sin(place * GOLDEN_ANGLE) / 2;
    const origin = known.get(spokes[place].source) ?? { x: 0, y: 0 };
    const start = { x: origin.x + START_RADIUS * Math.cos(angle), y: origin.y + START_RADIUS * Math.sin(angle) };
    const fontSize = FONT_SIZES.lightest + weight * (FONT_SIZES.heaviest - FONT_SIZES.lightest);
    return labelOf({ id, text: label, kind: 'phrase', cluster, fontSize, ...(known.get(id) ?? start) });
  });

  const named = graph.edges
    .filter(({ relations }) => relations.length > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_RELATIONS);
  const relations = named.map((edge) => {
    const [a, b] = phrases.filter(({ id }) => id === edge.source || id === edge.target);
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return labelOf({
      id: edgeId(edge),
      text: edge.relations[0],
      kind: 'relation',
      fontSize: FONT_SIZES.relation,
      ...middle,
    });
  });

  const springs: Spring[] = graph.edges.flatMap((edge) =>
    named.includes(edge)
      ? [edge.source, edge.target].map((source) => ({ source, target: edgeId(edge), ...HALF_EDGE }))
      : [{ source: edge.source, target: edge.target, ...EDGE }],
  );
  const query = labelOf({ id: QUERY_ID, text: graph.query, kind: 'query', fontSize: FONT_SIZES.query, x: 0, y: 0 });
  const labels = layOut([query, ...phrases, ...relations], [...spokes, ...springs], aspect);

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
