import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { amended, go } from '../core/address.js';
import { IconButton } from './icon.js';

interface SheetProps {
  label: string;
  /** The parameter of the address that holds it open. */
  param: string;
  children: ComponentChildren;
}

/** Details beside a view, or over its foot on a phone. It takes the focus, and gives it back when it closes. */
export function Sheet({ label, param, children }: SheetProps): VNode {
  const sheet = useRef<HTMLElement>(null);
  const close = (): void => go(amended({ [param]: null }));

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.defaultPrevented) close();
    };
    sheet.current?.focus({ preventScroll: true });
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      if (sheet.current?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <section class="sheet" aria-label={label} tabIndex={-1} ref={sheet}>
      <div class="sheet-top">
        <p class="eyebrow">{label}</p>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {children}
    </section>
  );
}
