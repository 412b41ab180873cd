import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

interface HeadingProps {
  title: string;
  /** What sort of thing the title names. */
  kind?: ComponentChildren;
  children?: ComponentChildren;
}

/** A view's heading, which also names the tab and the entry in the history. */
export function Heading({ title, kind, children }: HeadingProps): VNode {
  useEffect(() => {
    document.title = `${title} · Tacit`;
  }, [title]);
  return (
    <div class="heading">
      {kind && <p class="eyebrow">{kind}</p>}
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Addresses to try, by their labels. */
export function Examples({ of, label = 'Try' }: { of: Record<string, string>; label?: string }): VNode {
  return (
    <p class="examples">
      {label && <span class="muted">{label}</span>}
      {Object.entries(of).map(([text, address]) => (
        <a key={text} class="pill" href={address}>
          {text}
        </a>
      ))}
    </p>
  );
}

/** Links of which one is the present choice. */
export function Tabs({ label, of, chosen }: { label: string; of: Record<string, string>; chosen: string }): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {Object.entries(of).map(([text, address]) => (
        <a key={text} href={address} aria-current={text === chosen}>
          {text}
        </a>
      ))}
    </nav>
  );
}
