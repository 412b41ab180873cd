import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface SomeProps<Item> {
  of: readonly Item[];
  first: number;
  class: string;
  children: (item: Item) => ComponentChildren;
}

/** The head of a list, with a button for the rest. */
export function Some<Item>({ of, first, class: className, children }: SomeProps<Item>): VNode {
  const [isWhole, setWhole] = useState(false);
  // The button would take the room of the one item that it hid.
  const isLong = of.length > first + 1;
  return (
    <ul class={className}>
      {(isLong && !isWhole ? of.slice(0, first) : of).map((item, place) => (
        <li key={place}>{children(item)}</li>
      ))}
      {isLong && (
        <li class="rest">
          <button type="button" class="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? 'Fewer' : `${of.length - first} more`}
          </button>
        </li>
      )}
    </ul>
  );
}
