import type { VNode } from 'preact';

/** Defines the head that paths of the class `arrow` end in. */
export function Arrowhead(): VNode {
  return (
    <marker
      id="arrowhead"
      viewBox="0 0 8 8"
      refX="8"
      refY="4"
      markerWidth="8"
      markerHeight="8"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path d="M0 0 8 4 0 8z" />
    </marker>
  );
}
