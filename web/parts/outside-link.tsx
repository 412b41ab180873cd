import type { ComponentChildren, VNode } from 'preact';
import { webLink } from '../core/format.js';

/** The one way out of the explorer. Anything but an http or https link leaves plain text. */
export function OutsideLink({ link, children }: { link: string | null; children: ComponentChildren }): VNode {
  const href = webLink(link);
  if (!href) return <span>{children}</span>;
  return (
    <a class="outside" href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
