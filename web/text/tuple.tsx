import type { VNode } from 'preact';

/** A phrase with the part that it plays. */
export interface Part {
  text: string;
  label: string;
  hue: 'teal' | 'violet' | 'amber' | 'blue';
}

/** Phrases side by side, each under its label. */
export function Tuple({ parts }: { parts: readonly Part[] }): VNode {
  return (
    <dl class="tuple">
      {parts.map(({ text, label, hue }, place) => (
        <div key={place} style={{ '--hue': `var(--${hue})` }}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
