import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Address, addressOf, amended, go } from '../core/address.js';
import { count } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { useDraft } from '../core/history.js';
import { Field, Form, LanguageChoice } from '../parts/form.js';
import { Card, Examples, Heading } from '../parts/page.js';
import { Some } from '../parts/some.js';
import { Empty, Loaded } from '../parts/states.js';
import { Details } from './details.js';
import { Graph } from './graph.js';
import {
  STEERING,
  type Steering,
  signature,
  snippetsOf,
  steered,
  TOPICS,
  type TopicGraph,
  variablesOf,
} from './model.js';
import { SavedGraphs } from './saved.js';
import { Snippets } from './snippets.js';

const QUERY = `query (${signature().declared}) {
  topics(${signature().passed}) {
    query lang reading matches clusters
    readings { id label origin gloss keywords count snippets documents }
    nodes { id label weight cluster via statement snippets documents }
    edges { source target weight relations snippets documents }
    snippets { id document key source title link text start end }
  }
}`;

const SHOWN_READINGS = 5;
const STEERED: Record<Steering, string> = { expand: 'Expanded', more: 'More like', less: 'Less like' };

function Readings({ graph: { readings, reading: chosen, matches } }: { graph: TopicGraph }): VNode | null {
  // On a phone they are a row, which may be longer than the screen.
  useLayoutEffect(() => {
    const link = document.querySelector<HTMLElement>('.topics .options [aria-current="true"]');
    link?.closest('ul')?.scrollBy(link.getBoundingClientRect().x - (innerWidth - link.offsetWidth) / 2, 0);
  }, [chosen]);
  if (readings.length < 2 && !chosen) return null;
  const all = { id: null, label: 'All readings', count: matches, gloss: null, keywords: [] };
  const options = [all, ...readings];
  return (
    <Card title="Readings">
      <Some
        of={options}
        first={Math.max(SHOWN_READINGS, options.findIndex(({ id }) => id === chosen) + 1)}
        class="options"
      >
        {({ id, label, count: snippets, gloss, keywords }) => (
          <a href={amended({ reading: id, open: null, expand: null })} aria-current={id === chosen}>
            <strong>{label}</strong> <span class="small muted">{count(snippets, 'snippet')}</span>
            <span class="gloss">{gloss ?? keywords.join(', ')}</span>
          </a>
        )}
      </Some>
    </Card>
  );
}

/** The phrases that steer the graph, each with a way to take it back. */
function SteeringInForce({ params, graph }: { params: URLSearchParams; graph?: TopicGraph }): VNode | null {
  const done = (kind: Steering, label: string): string =>
    kind === 'expand' && graph?.nodes.every(({ via }) => via !== label) ? 'Nothing more around' : STEERED[kind];
  const undoing = (Object.keys(STEERING) as Steering[]).flatMap((kind) =>
    params.getAll(kind).map((label) => [`${done(kind, label)} “${label}” ×`, steered(params, kind, label)]),
  );
  return undoing.length > 0 ? <Examples label="" of={Object.fromEntries(undoing)} /> : null;
}

function Topics({ graph, params }: { graph: TopicGraph; params: URLSearchParams }): VNode {
  if (graph.matches === 0) {
    return (
      <Empty title={`The text of this knowledge base does not mention “${graph.query}”`}>
        <a href={addressOf('search', { q: graph.query })}>Look it up as a word</a>
      </Empty>
    );
  }
  return (
    <div class="with-side docked topics">
      <div class="stack">
        {graph.nodes.length > 0 ? (
          <Graph key={`${graph.query} ${graph.reading}`} graph={graph} open={params.get('open')} />
        ) : (
          <Empty title="Too little text for a graph" />
        )}
        <Card title="Snippets">
          <Snippets graph={graph} ids={snippetsOf(graph, params)} phrases={[graph.query]} />
        </Card>
      </div>
      <div class="stack">
        <Details graph={graph} params={params} />
        <Readings graph={graph} />
        <SavedGraphs params={params} graph={graph} />
      </div>
    </div>
  );
}

export function TopicsView({ params }: Address): VNode {
  const query = params.get('q') ?? '';
  const drafts = { query: useDraft('query', query), lang: useDraft('lang', params.get('lang') ?? '') };
  const request = useQuery<{ topics: TopicGraph }>(QUERY, query ? variablesOf(params) : null);
  return (
    <>
      <div class="with-side topics-top">
        <Heading kind={query && 'Topic graph'} title={query || 'Topic graphs'}>
          {!query && (
            <p class="muted">The phrases that go with a query in the knowledge base’s text, and how they are linked.</p>
          )}
          <SteeringInForce params={params} graph={request.loading ? undefined : request.data?.topics} />
        </Heading>
        <Form
          class="inline-form"
          onSubmit={() => go(addressOf('topics', { q: drafts.query[0].trim(), lang: drafts.lang[0] }))}
        >
          <Field label="Topic" draft={drafts.query} />
          <LanguageChoice draft={drafts.lang} />
          <button type="submit">Draw</button>
        </Form>
      </div>
      {!query && (
        <div class="stack">
          <Examples of={TOPICS} />
          <SavedGraphs params={params} />
        </div>
      )}
      <Loaded request={request}>{({ topics }) => <Topics graph={topics} params={params} />}</Loaded>
    </>
  );
}
