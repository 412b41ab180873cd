/** Every view is wholly given by the address's fragment, which a browser never sends to a server or a proxy. */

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

/** The parameters that hold a sheet of details open. */
const SHEETS = { why: null, open: null };

function withoutSheet(address: string): string {
  const { view, params } = parseAddress(address);
  return addressOf(view, SHEETS, params);
}

/** Whether an address only opens, changes or closes a sheet. */
export const isSamePage = (address: string): boolean => withoutSheet(address) === withoutSheet(location.hash);

/** A sheet takes no place in the history, so going back never reopens one that was closed. */
export function go(address: string): void {
  if (isSamePage(address)) location.replace(address);
  else location.hash = address;
}
