import type { VNode } from 'preact';
import type { NodeComparison, TopicComparison } from '../../src/topics/results.js';
import { type Address, addressOf, go } from '../core/address.js';
import { percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { useDraft } from '../core/history.js';
import { Field, Form } from '../parts/form.js';
import { Card, Examples, Heading } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';
import { signature, titleOf, variablesOf } from './model.js';

const NODES = '{ id label first second }';
const QUERY = `query (${signature('1').declared}, ${signature('2').declared}) {
  topics(${signature('1').passed}) {
    compareWith(${signature('2').passed}) {
      similarity shared ${NODES} onlyFirst ${NODES} onlySecond ${NODES} sharedEdges { source target }
    }
  }
}`;

/** Each phrase opens in the graph that `shape` makes. */
function Phrases({ title, nodes, shape }: { title: string; nodes: NodeComparison[]; shape: URLSearchParams }): VNode {
  const links = nodes.map(({ id, label }) => [label, addressOf('topics', { open: id }, shape)]);
  return (
    <Card title={title}>
      {nodes.length > 0 ? <Examples label="" of={Object.fromEntries(links)} /> : <p class="muted">No phrases</p>}
    </Card>
  );
}

const MATCHES = `query (${signature().declared}) { topics(${signature().passed}) { matches } }`;

/** Why a topic has no phrases to compare. */
function Lacking({ shape }: { shape: URLSearchParams }): VNode {
  const request = useQuery<{ topics: { matches: number } }>(MATCHES, variablesOf(shape));
  const lack = (matches: number): string => (matches === 0 ? 'does not mention' : 'says too little of');
  return (
    <Loaded request={request} fresh>
      {({ topics }) => <Empty title={`The text of this knowledge base ${lack(topics.matches)} “${titleOf(shape)}”`} />}
    </Loaded>
  );
}

function Likeness({ shapes: [first, second], ...comparison }: TopicComparison & { shapes: URLSearchParams[] }): VNode {
  const { similarity, shared, onlyFirst, onlySecond, sharedEdges } = comparison;
  if (shared.length + onlyFirst.length === 0) return <Lacking shape={first} />;
  if (shared.length + onlySecond.length === 0) return <Lacking shape={second} />;
  return (
    <div class="stack">
      <p class="verdict">
        <a href={addressOf('topics', {}, first)}>{titleOf(first)}</a> and{' '}
        <a href={addressOf('topics', {}, second)}>{titleOf(second)}</a> are <strong>{percent(similarity)}</strong> alike
      </p>
      <div class="cards">
        <Phrases title="Only in the first" nodes={onlyFirst} shape={first} />
        <Phrases title="In both" nodes={shared} shape={first} />
        <Phrases title="Only in the second" nodes={onlySecond} shape={second} />
      </div>
      {sharedEdges.length > 0 && (
        <p class="muted">Both link {sharedEdges.map(({ source, target }) => `${source} with ${target}`).join('; ')}.</p>
      )}
    </div>
  );
}

export function ComparisonView({ params }: Address): VNode {
  const shapes = [new URLSearchParams(params.get('first') ?? ''), new URLSearchParams(params.get('second') ?? '')];
  const [first, second] = shapes;
  const drafts = [useDraft('first', first.get('q') ?? ''), useDraft('second', second.get('q') ?? '')];
  const variables =
    first.has('q') && second.has('q') ? { ...variablesOf(first, '1'), ...variablesOf(second, '2') } : null;
  const request = useQuery<{ topics: { compareWith: TopicComparison } }>(QUERY, variables);

  const submit = (): void => {
    // A topic that was left as it stood keeps its reading and its steering.
    const [a, b] = drafts.map(([q], side) =>
      String(q === shapes[side].get('q') ? shapes[side] : new URLSearchParams({ q })),
    );
    go(addressOf('topics/compare', { first: a, second: b }));
  };

  return (
    <>
      <Heading title="Compare topic graphs" />
      <div class="stack">
        <Form class="inline-form" onSubmit={submit}>
          <Field label="First topic" draft={drafts[0]} />
          <Field label="Second topic" draft={drafts[1]} />
          <button type="submit">Compare</button>
        </Form>
        <Loaded request={request} fresh>
          {({ topics }) => <Likeness {...topics.compareWith} shapes={shapes} />}
        </Loaded>
      </div>
    </>
  );
}
