import type { VNode } from 'preact';
import { percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { Some } from '../parts/some.js';
import { Empty, Loaded } from '../parts/states.js';
import { type LayerProps, SHOWN_ITEMS } from './layer.js';
import { type Part, Tuple } from './tuple.js';

interface Link extends Record<'connective' | 'arg1' | 'arg2', { text: string; spans: number[][] }> {
  sense: string;
  meaning: string;
  score: number;
}

const QUERY = `query ($text: String!, $lang: String) {
  discourse(text: $text, lang: $lang) {
    connective { text spans } arg1 { text spans } arg2 { text spans } sense meaning score
  }
}`;

/** In the order of the text. */
function partsOf({ arg1, connective, arg2 }: Link): Part[] {
  const parts = [
    { ...arg1, label: 'Arg1', hue: 'blue' as const },
    { ...connective, label: 'connective', hue: 'violet' as const },
    { ...arg2, label: 'Arg2', hue: 'teal' as const },
  ];
  return parts.filter(({ spans }) => spans.length > 0).sort((a, b) => a.spans[0][0] - b.spans[0][0]);
}

export function Discourse({ text, lang }: LayerProps): VNode {
  const request = useQuery<{ discourse: Link[] }>(QUERY, { text, lang });
  return (
    <Loaded request={request}>
      {({ discourse }) =>
        discourse.length === 0 ? (
          <Empty title="No connective links two clauses here">
            <p>Connectives are words such as “because”, “but” and “after”.</p>
          </Empty>
        ) : (
          <Some of={discourse} first={SHOWN_ITEMS} class="stack">
            {(link) => (
              <div class="card stack">
                <p class="tags">
                  <strong>{link.meaning}</strong>
                  <span class="tag">{link.sense}</span>
                  <span class="tag strong">{percent(link.score)}</span>
                </p>
                <Tuple parts={partsOf(link)} />
              </div>
            )}
          </Some>
        )
      }
    </Loaded>
  );
}
