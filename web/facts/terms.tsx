import type { ComponentChildren, VNode } from 'preact';
import { addressOf } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { Examples, Heading } from '../parts/page.js';
import { Empty } from '../parts/states.js';
import { type GlossedTerm, hasPage, kindOf, type Term, termAddress } from './model.js';

export const SEARCH = `query ($text: String!, $first: Int) {
  search(text: $text, first: $first) { id name concept { gloss } }
}`;

const GLOSS = 'query ($id: String!) { concept(name: $id) { gloss } }';
const OPENING_WORDS = /^((?:\S+ ){4}\S+) .*/;

const SUGGEST = 'query ($name: String!) { suggest(name: $name) { id name } }';

export const termLinks = (terms: readonly Term[]): Record<string, string> =>
  Object.fromEntries(terms.map((term) => [term.name, termAddress(term)]));

export function TermLink({ term, children }: { term: Term; children?: ComponentChildren }): VNode {
  const content = (
    <>
      {term.name}
      {children}
    </>
  );
  return hasPage(term) ? <a href={termAddress(term)}>{content}</a> : <span>{content}</span>;
}

/** The definition of a sense, or its first words. */
export function Gloss({ term, short }: { term: Term; short?: boolean }): VNode | null {
  const isSense = hasPage(term) && kindOf(term) !== 'activity';
  const gloss = useQuery<Pick<GlossedTerm, 'concept'>>(GLOSS, isSense ? { id: term.id } : null).data?.concept?.gloss;
  if (!gloss) return null;
  return (
    <span class="small muted" title={gloss}>
      {' '}
      ({short ? gloss.replace(OPENING_WORDS, '$1…') : gloss})
    </span>
  );
}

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
      <Empty
        title={name ? 'Nothing is known by this name' : 'Type a name, a question or a statement in the search box'}
      >
        {suggested.length > 0 && <Examples label="Did you mean" of={termLinks(suggested)} />}
        {name && <a href={addressOf('topics', { q: name })}>Look for it in the text</a>}
      </Empty>
    </>
  );
}
