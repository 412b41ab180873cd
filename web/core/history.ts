/** The browser's history: the entry on show, and what was typed at each entry but never sent. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { go, isSamePage } from './address.js';

interface Visit {
  hash: string;
  /** Tells the entries of the history apart. */
  entry: number;
  /** False for one that is gone back to. */
  isNew: boolean;
}

function arrive(): Visit {
  const isNew = typeof history.state !== 'number';
  if (isNew) history.replaceState(Math.random(), '');
  return { hash: location.hash, entry: history.state, isNew };
}

let present = arrive();

function followSheetLink(event: MouseEvent): void {
  const address = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey || !isSamePage(address)) return;
  event.preventDefault();
  go(address);
}

export function useVisit(): Visit {
  const [, setVisit] = useState(present);
  useEffect(() => {
    const follow = (): void => {
      present = arrive();
      setVisit(present);
    };
    addEventListener('hashchange', follow);
    addEventListener('click', followSheetLink);
    if (location.hash !== present.hash) follow();
    return () => {
      removeEventListener('hashchange', follow);
      removeEventListener('click', followSheetLink);
    };
  }, []);
  return present;
}

const unsent = new Map<string, string>();

/** A field's text. It starts again from the address whenever that changes, and going back restores an edit. */
export function useDraft(field: string, committed: string): [string, (text: string) => void] {
  const key = `${present.entry} ${field}`;
  const before = useRef({ key, committed });
  const [, redraw] = useState({});
  const left = unsent.get(before.current.key);
  if (key !== before.current.key && left !== undefined) {
    if (left === committed) unsent.delete(before.current.key);
    else if (committed === before.current.committed) unsent.set(key, left);
  }
  before.current = { key, committed };
  const edit = (text: string): void => {
    unsent.set(key, text);
    redraw({});
  };
  return [unsent.get(key) ?? committed, edit];
}
