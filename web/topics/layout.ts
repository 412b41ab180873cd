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

const TICKS = 240;
const REPULSION = -330;
const GRAVITY = 0.06;
const GAP = 9;
/** Boxes pass through each other until the springs have untangled them. */
const SOLID_FROM_TICK = 80;
const MOST_SWEEPS = 200;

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
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) if (!separate(boxes)) break;
  return boxes;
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
