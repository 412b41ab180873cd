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

const OPENER = 'a[aria-expanded="true"]';
const CLEARANCE = 48;

/** Scrolls what was tapped out from under a sheet that spans the screen. */
function uncover(opener: Element, sheet: Element): void {
  const { top, left } = sheet.getBoundingClientRect();
  if (left === 0) scrollBy(0, Math.max(0, opener.getBoundingClientRect().bottom + CLEARANCE - top));
}

/** Details beside a view, or over its foot on a phone. It takes the focus, and gives it back when it closes. */
export function Sheet({ label, param, children }: SheetProps): VNode {
  const sheet = useRef<HTMLElement>(null);
  const close = (): void => go(amended({ [param]: null }));

  useLayoutEffect(() => {
    const element = sheet.current as HTMLElement;
    const opener =
      document.querySelector<HTMLElement>(`${OPENER}:focus`) ?? document.querySelector<HTMLElement>(OPENER);
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.defaultPrevented) close();
    };
    if (opener) uncover(opener, element);
    element.focus({ preventScroll: true });
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      if (element.contains(document.activeElement)) opener?.focus({ preventScroll: true });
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
