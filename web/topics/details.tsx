import type { VNode } from 'preact';
import type { TopicNode } from '../../src/topics/results.js';
import { addressOf, amended } from '../core/address.js';
import { count } from '../core/format.js';
import { Sheet } from '../parts/sheet.js';
import { Some } from '../parts/some.js';
import { edgeId, isFull, STEERING, type Steering, steered, type TopicEdge, type TopicGraph } from './model.js';
import { Snippets } from './snippets.js';

const SHOWN_EDGES = 4;

const endsOf = ({ nodes }: TopicGraph, { source, target }: TopicEdge): string[] =>
  [source, target].map((end) => nodes.find(({ id }) => id === end)?.label ?? end);

function Statement({ graph, edge }: { graph: TopicGraph; edge: TopicEdge }): VNode {
  const [source, target] = endsOf(graph, edge);
  return (
    <>
      {source} <em class="muted">{edge.relations[0] ?? '·'}</em> {target}
    </>
  );
}

function NodeDetails({ graph, node, params }: { graph: TopicGraph; node: TopicNode; params: URLSearchParams }): VNode {
  const edges = graph.edges.filter(({ source, target }) => source === node.id || target === node.id);
  const isInForce = (kind: Steering): boolean => params.getAll(kind).includes(node.label);
  const kinds = Object.keys(STEERING) as Steering[];
  const spent = kinds.filter((kind) => isFull(params, kind) && !isInForce(kind));
  return (
    <>
      <h2>{node.label}</h2>
      {node.statement && <p class="muted">{node.statement}</p>}
      <p class="examples">
        {kinds
          .filter((kind) => !spent.includes(kind))
          .map((kind) => (
            <a key={kind} class="pill" href={steered(params, kind, node.label)} aria-current={isInForce(kind)}>
              {STEERING[kind]}
            </a>
          ))}
        <a class="pill" href={addressOf('topics', { q: node.label, lang: params.get('lang') })}>
          Its own graph
        </a>
      </p>
      {spent.map((kind) => (
        <p key={kind} class="small muted">
          “{STEERING[kind]}” takes at most {params.getAll(kind).length} phrases. Take one back to add this.
        </p>
      ))}
      <h3>In {count(node.documents.length, 'document')}</h3>
      <Snippets graph={graph} ids={node.snippets} phrases={[node.label, node.id]} />
      {edges.length > 0 && <h3>Links</h3>}
      <Some of={edges} first={SHOWN_EDGES} class="options">
        {(edge) => (
          <a href={amended({ open: edgeId(edge) })}>
            <Statement graph={graph} edge={edge} />
          </a>
        )}
      </Some>
    </>
  );
}

function EdgeDetails({ graph, edge }: { graph: TopicGraph; edge: TopicEdge }): VNode {
  const others = edge.relations.slice(1);
  return (
    <>
      <h2>
        <Statement graph={graph} edge={edge} />
      </h2>
      {others.length > 0 && <p class="muted">Also: {others.join(', ')}</p>}
      <h3>Together in {count(edge.documents.length, 'document')}</h3>
      <Snippets graph={graph} ids={edge.snippets} phrases={endsOf(graph, edge)} />
    </>
  );
}

/** The node or the edge that the address holds open. */
export function Details({ graph, params }: { graph: TopicGraph; params: URLSearchParams }): VNode | null {
  const open = params.get('open');
  const node = graph.nodes.find(({ id }) => id === open);
  const edge = graph.edges.find((candidate) => edgeId(candidate) === open);
  if (!node && !edge) return null;
  return (
    <Sheet key={open} label={node ? 'Phrase' : 'Link'} param="open">
      {node && <NodeDetails graph={graph} node={node} params={params} />}
      {edge && <EdgeDetails graph={graph} edge={edge} />}
    </Sheet>
  );
}
