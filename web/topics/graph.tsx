import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { amended, go } from '../core/address.js';
import { Arrowhead } from '../parts/arrowhead.js';
import { type Drawing, draw, type Label, type Line } from './drawing.js';
import { boundsOf } from './layout.js';
import { edgeId, type TopicGraph } from './model.js';
import { Viewport } from './viewport.js';

const HUES = ['teal', 'violet', 'amber', 'blue', 'red', 'green'];
const THICKEST_EDGE = 2.25;

function LineShape({ line: { edge, path }, isDim }: { line: Line; isDim: boolean }): VNode {
  if (!edge) return <path class={isDim ? 'spoke dim' : 'spoke'} d={path} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard reaches an edge from the details of its phrases
    <g class={isDim ? 'dim' : undefined} onClick={() => go(amended({ open: edgeId(edge) }))}>
      <path class="reach" d={path} />
      <path
        class={edge.relations.length > 0 ? 'arrow' : 'edge'}
        d={path}
        style={{ strokeWidth: 0.75 + edge.weight * (THICKEST_EDGE - 0.75) }}
      />
    </g>
  );
}

function LabelBox({ label, isOpen, isDim }: { label: Label; isOpen: boolean; isDim: boolean }): VNode {
  const { id, text, kind, cluster = 0, x, y, width, height, fontSize } = label;
  const style = {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    fontSize: `${fontSize}px`,
    '--hue': `var(--${HUES[cluster % HUES.length]})`,
  };
  if (kind === 'query')
    return (
      <strong class="label query" style={style}>
        {text}
      </strong>
    );
  return (
    <a
      class={`label ${kind}${isDim ? ' dim' : ''}`}
      style={style}
      href={amended({ open: id })}
      aria-expanded={isOpen}
      draggable={false}
    >
      {text}
    </a>
  );
}

/** `open` is the id of a node or an edge. All that does not touch it is dimmed. */
export function Graph({ graph, open }: { graph: TopicGraph; open: string | null }): VNode {
  const before = useRef<Drawing>(undefined);
  const { labels, lines, bounds } = useMemo(() => {
    before.current = draw(graph, { width: innerWidth, height: innerHeight }, before.current);
    return { ...before.current, bounds: boundsOf(before.current.labels) };
  }, [graph]);

  const idsOf = ({ edge, ends }: Line): string[] => (edge ? [...ends, edgeId(edge)] : ends);
  const touching = lines.filter((line) => open && idsOf(line).includes(open));
  const near = new Set(touching.flatMap(idsOf));
  return (
    <Viewport bounds={bounds}>
      <svg aria-hidden="true">
        <Arrowhead />
        {lines.map((line) => (
          <LineShape key={idsOf(line).join()} line={line} isDim={near.size > 0 && !touching.includes(line)} />
        ))}
      </svg>
      {labels.map((label) => (
        <LabelBox
          key={label.id}
          label={label}
          isOpen={label.id === open}
          isDim={near.size > 0 && !near.has(label.id)}
        />
      ))}
    </Viewport>
  );
}
