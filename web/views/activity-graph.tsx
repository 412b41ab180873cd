/** An activity among its neighbours. The style sheet lays the nodes out, and the arrows are drawn to where they fall. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Chips } from '../facts/chips.js';
import type { Entry } from '../facts/model.js';
import { Arrowhead } from '../parts/arrowhead.js';

const ARMS = { previous: 'Before', parents: 'A way to', steps: 'Steps', next: 'After' };
type Arm = keyof typeof ARMS;
const SHOWN_NEIGHBOURS = 4;
/** How far a curve runs straight out of a node, at most, in pixels. */
const BEND = 40;

/** The direction out of each side of a box. */
const SIDES: Record<string, [number, number]> = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };

function portOf(node: Element, side: string, origin: DOMRect): { x: number; y: number; dx: number; dy: number } {
  const { x, y, width, height } = node.getBoundingClientRect();
  const [dx, dy] = SIDES[side];
  return { x: x - origin.x + (width * (1 + dx)) / 2, y: y - origin.y + (height * (1 + dy)) / 2, dx, dy };
}

/** Each arm says in `--port` and `--hub-port` by which sides its arrows leave its nodes and the hub. */
function curvesOf(graph: HTMLElement): string[] {
  const origin = graph.getBoundingClientRect();
  const hub = graph.querySelector('.hub') as Element;
  return [...graph.querySelectorAll('.chip')].map((node) => {
    const style = getComputedStyle(node);
    const ends = [
      portOf(hub, style.getPropertyValue('--hub-port'), origin),
      portOf(node, style.getPropertyValue('--port'), origin),
    ];
    const [from, to] = node.closest('.previous') ? ends.reverse() : ends;
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const control = ({ x, y, dx, dy }: typeof from): string =>
      `${x + dx * Math.min(BEND, across)} ${y + dy * Math.min(BEND, down)}`;
    return `M${from.x} ${from.y}C${control(from)} ${control(to)} ${to.x} ${to.y}`;
  });
}

export function ActivityGraph(activity: { name: string } & Record<Arm, Entry[]>): VNode {
  const graph = useRef<HTMLDivElement>(null);
  const [curves, setCurves] = useState<string[]>([]);

  useLayoutEffect(() => {
    const element = graph.current as HTMLElement;
    const observer = new ResizeObserver(() => setCurves(curvesOf(element)));
    for (const part of [element, ...element.querySelectorAll('.arm')]) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  return (
    <section class="card" aria-label="Neighbouring activities">
      <div class="walk" ref={graph}>
        <svg aria-hidden="true">
          <Arrowhead />
          {curves.map((curve) => (
            <path key={curve} class="arrow" d={curve} />
          ))}
        </svg>
        <strong class="hub">{activity.name}</strong>
        {(Object.keys(ARMS) as Arm[]).map((arm) => (
          <section key={arm} class={`arm ${arm}`} aria-label={ARMS[arm]}>
            <h2 class="eyebrow">{ARMS[arm]}</h2>
            {activity[arm].length > 0 ? (
              <Chips entries={activity[arm]} first={SHOWN_NEIGHBOURS} />
            ) : (
              <p class="small muted">None known</p>
            )}
          </section>
        ))}
      </div>
    </section>
  );
}
