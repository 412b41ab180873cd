import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Span } from '../../src/core/document.js';
import type { TopicDocument } from '../../src/topics/results.js';
import type { Address } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { OutsideLink } from '../parts/outside-link.js';
import { Heading } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';
import { Marked } from './marked.js';

const QUERY = 'query ($key: String!) { topicDocument(key: $key) { id source title link text } }';

function Whole({ id, source, title, link, text, snippet }: TopicDocument & { snippet: Span }): VNode {
  const body = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    body.current?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <>
      <Heading kind="Document" title={title ?? String(id)}>
        <p class="muted">
          {source} · <OutsideLink link={link}>{id}</OutsideLink>
        </p>
      </Heading>
      <p class="card prose document" ref={body}>
        <Marked text={text} spans={[snippet]} />
      </p>
    </>
  );
}

/** The document that a snippet comes from, opened at the snippet. */
export function DocumentView({ params }: Address): VNode {
  const request = useQuery<{ topicDocument: TopicDocument | null }>(QUERY, { key: params.get('key') ?? '' });
  const snippet = { start: Number(params.get('from')), end: Number(params.get('to')) };
  return (
    <Loaded request={request}>
      {({ topicDocument }) =>
        topicDocument ? (
          <Whole {...topicDocument} snippet={snippet} />
        ) : (
          <>
            <Heading title="Document" />
            <Empty title="The knowledge base has no such document" />
          </>
        )
      }
    </Loaded>
  );
}
