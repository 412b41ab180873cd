import type { VNode } from 'preact';
import { addressOf } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { Examples, Heading } from '../parts/page.js';
import { Empty } from '../parts/states.js';
import { type GlossedTerm, kindOf, type Term, termAddress } from './model.js';

export const SEARCH = `query ($text: String!, $first: Int) {
  search(text: $text, first: $first) { id name concept { gloss } }
}`;

const SUGGEST = 'query ($name: String!) { suggest(name: $name) { id name } }';

export const termLinks = (terms: readonly Term[]): Record<string, string> =>
  Object.fromEntries(terms.map((term) => [term.name, termAddress(term)]));

export function TermSummary({ term }: { term: GlossedTerm }): VNode {
  return (
    <>
      <strong>{term.name}</strong> <span class={`kind ${kindOf(term)}`}>{kindOf(term)}</span>
      {term.concept?.gloss && <span class="gloss">{term.concept.gloss}</span>}
    </>
  );
}

/** What to do about a name that the KB does not know. */
export function Unknown({ name }: { name: string }): VNode {
  const suggested = useQuery<{ suggest: Term[] }>(SUGGEST, name ? { name } : null).data?.suggest ?? [];
  return (
    <>
      <Heading title={name || 'Search'} />
      <Empty title={name ? 'Nothing is known by this name' : 'Type a thing or an activity in the search box'}>
        {suggested.length > 0 && <Examples label="Did you mean" of={termLinks(suggested)} />}
        {name && <a href={addressOf('topics', { q: name })}>Look for it in the text</a>}
      </Empty>
    </>
  );
}
