import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../parts/icon.js';
import type { Point, Size } from './layout.js';

const SCALES = { least: 0.2, most: 3, step: 1.3, roomy: 1.15 };
const MARGIN = 12;
const PAN_STEP = 60;
/** A finger moves a little in a tap. */
const TAP_DISTANCE = 6;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number> = { '+': SCALES.step, '=': SCALES.step, '-': 1 / SCALES.step };

/** A window on a plane, to pan and zoom by mouse, touch or keys. It turns to `bounds` whenever they change. */
export function Viewport({ bounds, children }: { bounds: Point & Size; children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const plane = useRef<HTMLDivElement>(null);
  const behaviour = useMemo(
    () =>
      zoom<HTMLElement, unknown>()
        .scaleExtent([SCALES.least, SCALES.most])
        .clickDistance(TAP_DISTANCE)
        .on('zoom', ({ transform: { x, y, k } }) =>
          plane.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`),
        ),
    [],
  );
  const element = (): HTMLElement => frame.current as HTMLElement;
  const zoomBy = (factor: number): void => behaviour.scaleBy(select(element()), factor);

  const showWhole = (): void => {
    const { clientWidth: width, clientHeight: height } = element();
    const fitting = Math.min(SCALES.roomy, (width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height);
    const scale = Math.max(SCALES.least, fitting);
    behaviour.transform(
      select(element()),
      zoomIdentity
        .translate(width / 2, height / 2)
        .scale(scale)
        .translate(-bounds.x, -bounds.y),
    );
  };

  useLayoutEffect(() => {
    select(element()).call(behaviour).on('dblclick.zoom', null);
    showWhole();
  }, [bounds]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in PANS) behaviour.translateBy(select(element()), PANS[key][0] * PAN_STEP, PANS[key][1] * PAN_STEP);
    else if (key in ZOOMS) zoomBy(ZOOMS[key]);
    else if (key === '0') showWhole();
    else return;
    event.preventDefault();
  };

  /** Brings what the Tab key has reached into view. */
  const onFocusIn = (event: FocusEvent): void => {
    const target = event.target as HTMLElement;
    if (!frame.current || !target.matches(':focus-visible')) return;
    const [inner, outer] = [target.getBoundingClientRect(), element().getBoundingClientRect()];
    const isWithin =
      inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;
    if (!isWithin) behaviour.translateTo(select(element()), target.offsetLeft, target.offsetTop);
  };

  return (
    <div class="viewport">
      <section
        ref={frame}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it pans and zooms by keys
        tabIndex={0}
        aria-label="Graph: the arrow keys pan, plus and minus zoom"
        onKeyDown={onKeyDown}
        onFocusIn={onFocusIn}
      >
        <div class="plane" ref={plane}>
          {children}
        </div>
      </section>
      <div class="zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(SCALES.step)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / SCALES.step)} />
        <IconButton icon="fit" label="Show the whole graph" onClick={showWhole} />
      </div>
    </div>
  );
}
