/** Every view is wholly given by the address's fragment, which a browser never sends to a server or a proxy. */
import { useEffect, useState } from 'preact/hooks';

export interface Address {
  view: string;
  params: URLSearchParams;
}

/** Empty values are left out, and a list repeats its name. */
export type Params = Record<string, string | readonly string[] | null | undefined>;

export function parseAddress(hash: string): Address {
  const [view, ...query] = hash.replace(/^#?\/?/, '').split('?');
  return { view, params: new URLSearchParams(query.join('?')) };
}

export function addressOf(view: string, params: Params = {}, base?: URLSearchParams): string {
  const query = new URLSearchParams(base);
  for (const [name, values] of Object.entries(params)) {
    query.delete(name);
    for (const value of [values].flat()) if (value) query.append(name, value);
  }
  return query.size > 0 ? `#/${view}?${query}` : `#/${view}`;
}

/** The present address with some of its parameters changed. */
export function amended(params: Params): string {
  const present = parseAddress(location.hash);
  return addressOf(present.view, params, present.params);
}

export function go(address: string): void {
  location.hash = address;
}

export function useAddress(): Address {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return parseAddress(hash);
}

/** A field's text, which starts again from the address whenever that changes. */
export function useDraft(committed: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ committed, text: committed });
  if (draft.committed !== committed) setDraft({ committed, text: committed });
  return [draft.committed === committed ? draft.text : committed, (text) => setDraft({ committed, text })];
}
