/** Places labelled boxes so that linked ones are near and none overlap. The same boxes give the same picture. */
import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its middle. */
export interface Box extends Point, Size {
  id: string;
}

export interface Spring {
  source: string;
  target: string;
  length: number;
  strength: number;
}

const TICKS = 160;
const REPULSION = -420;
const GRAVITY = 0.05;
const GAP = 9;
/** Boxes pass through each other until the springs have untangled them. */
const SOLID_FROM_TICK = 110;
const MOST_SWEEPS = 200;
/** Narrowing pushes boxes up and down, so they start closer together. */
const SQUEEZE = 0.6;
const SAMPLES = [0.25, 0.375, 0.5, 0.625, 0.75];

/** Pushes overlapping boxes apart by the shorter way, and tells whether there were any. The first box stays put. */
function separate(boxes: readonly Box[]): boolean {
  let hasMoved = false;
  boxes.forEach((a, place) => {
    for (const b of boxes.slice(place + 1)) {
      const overlap = {
        x: (a.width + b.width) / 2 + GAP - Math.abs(b.x - a.x),
        y: (a.height + b.height) / 2 + GAP - Math.abs(b.y - a.y),
      };
      const axis = overlap.x < overlap.y ? 'x' : 'y';
      if (overlap[axis] < 1) continue;
      const push = b[axis] < a[axis] ? -overlap[axis] : overlap[axis];
      const share = place === 0 ? 0 : 0.5;
      a[axis] -= push * share;
      b[axis] += push * (1 - share);
      hasMoved = true;
    }
  });
  return hasMoved;
}

/** Moves boxes from where they start, around the first, into a shape of about `aspect` (width over height). */
export function layOut<Item extends Box>(start: readonly Item[], springs: readonly Spring[], aspect: number): Item[] {
  const boxes = start.map((box, place) => (place === 0 ? { ...box, fx: box.x, fy: box.y } : { ...box }));
  const links = forceLink<Box, Spring>(springs.map((spring) => ({ ...spring })))
    .id(({ id }) => id)
    .distance(({ length }) => length)
    .strength(({ strength }) => strength);
  const simulation = forceSimulation<Box>(boxes)
    .force('links', links)
    .force('repulsion', forceManyBody().strength(REPULSION))
    .force('x', forceX().strength(GRAVITY / aspect))
    .force('y', forceY().strength(GRAVITY * aspect))
    .stop();
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    if (tick >= SOLID_FROM_TICK) separate(boxes);
  }
  return boxes;
}

/** The same boxes, moved until none overlap. */
export function separated<Item extends Box>(boxes: Item[]): Item[] {
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) if (!separate(boxes)) break;
  return boxes;
}

/** The same boxes within a width, around the first. Each moves up or down until it is clear of those nearer the middle. */
export function narrowed<Item extends Box>(boxes: readonly Item[], width: number): Item[] {
  const reach = Math.max(...boxes.map(({ x }) => Math.abs(x)), 1);
  const moved = boxes.map((box) => ({
    ...box,
    x: box.x * Math.min(1, Math.max(0, width - box.width) / 2 / reach),
    y: box.y * SQUEEZE,
  }));
  const placed: Box[] = [];
  for (const box of moved.toSorted((a, b) => Math.abs(a.y) - Math.abs(b.y))) {
    const isInWay = (other: Box): boolean =>
      Math.abs(other.x - box.x) < (other.width + box.width + GAP) / 2 &&
      Math.abs(other.y - box.y) < (other.height + box.height + GAP) / 2;
    while (placed.some(isInWay)) box.y += box.y < 0 ? -1 : 1;
    placed.push(box);
  }
  return moved;
}

type Ends = Pick<Spring, 'source' | 'target'>;

/** The point at some share of the way from a spring's source to its target. */
export function alongSpring(boxes: readonly Box[], { source, target }: Ends, share: number): Point {
  const [from, to] = [source, target].map((end) => boxes.find(({ id }) => id === end) as Box);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** How often springs pass behind boxes that they do not join, or close by each other. */
export function clutterOf(boxes: readonly Box[], springs: readonly Ends[]): number {
  const samples = springs.flatMap((spring) =>
    SAMPLES.map((share) => ({ spring, ...alongSpring(boxes, spring, share) })),
  );
  const isNear = (a: Point, b: Point, { width, height }: Size): boolean =>
    Math.abs(a.x - b.x) < width / 2 + GAP && Math.abs(a.y - b.y) < height / 2 + GAP;
  return samples.reduce((clutter, sample) => {
    const { source, target } = sample.spring;
    const behind = boxes.filter((box) => box.id !== source && box.id !== target && isNear(sample, box, box));
    const beside = samples.filter(
      (other) => other.spring !== sample.spring && isNear(sample, other, { width: GAP, height: GAP }),
    );
    return clutter + behind.length + beside.length / 2;
  }, 0);
}

/** The smallest box that holds some boxes. */
export function boundsOf(boxes: readonly Box[]): Point & Size {
  const extent = (axis: keyof Point, size: keyof Size): [middle: number, length: number] => {
    const ends = boxes.flatMap((box) => [box[axis] - box[size] / 2, box[axis] + box[size] / 2]);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    return [(low + high) / 2, high - low];
  };
  const [[x, width], [y, height]] = [extent('x', 'width'), extent('y', 'height')];
  return { x, y, width, height };
}

/** Where the line from a point to a box's middle enters the box. */
export function entryInto(box: Box, from: Point): Point {
  const [dx, dy] = [from.x - box.x, from.y - box.y];
  const share = Math.min(1, box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}
