import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Address, addressOf } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { type GlossedTerm, termAddress } from '../facts/model.js';
import { SEARCH, TermSummary, Unknown } from '../facts/terms.js';
import { Examples, Heading } from '../parts/page.js';
import { Loaded, Loading } from '../parts/states.js';

const RESULTS = 30;

export function SearchView({ params }: Address): VNode {
  const text = params.get('q') ?? '';
  const request = useQuery<{ search: GlossedTerm[] }>(SEARCH, { text, first: RESULTS });
  const best = request.loading ? undefined : request.data?.search[0];
  const isMeant = best && (best.name.toLowerCase() === text.toLowerCase() || request.data?.search.length === 1);
  // The search gives its place in the history to what it found, so that going back does not land here again.
  useLayoutEffect(() => {
    if (isMeant) location.replace(termAddress(best));
  }, [best, isMeant]);
  if (isMeant) return <Loading />;
  return (
    <Loaded request={request}>
      {({ search }) =>
        search.length === 0 ? (
          <Unknown name={text} />
        ) : (
          <>
            <Heading kind="Search" title={text}>
              <Examples label="" of={{ 'Topic graph': addressOf('topics', { q: text }) }} />
            </Heading>
            <ul class="results">
              {search.map((term) => (
                <li key={term.id}>
                  <a href={termAddress(term)}>
                    <TermSummary term={term} />
                  </a>
                </li>
              ))}
            </ul>
          </>
        )
      }
    </Loaded>
  );
}
