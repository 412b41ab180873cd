import type { VNode } from 'preact';
import type { Span } from '../../src/core/document.js';
import { addressOf } from '../core/address.js';
import { OutsideLink } from '../parts/outside-link.js';
import { Some } from '../parts/some.js';
import { Marked } from './marked.js';
import type { TopicGraph } from './model.js';

const SHOWN_SNIPPETS = 3;

/** Where a phrase begins a word, with any short ending: "lemon" marks "Lemons". */
function occurrences(text: string, phrase: string): Span[] {
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return [...text.matchAll(new RegExp(`(?<!\\p{L})${literal}\\p{L}{0,3}(?!\\p{L})`, 'giu'))].map(
    ({ index, 0: found }) => ({
      start: index,
      end: index + found.length,
    }),
  );
}

interface SnippetsProps {
  graph: TopicGraph;
  ids: readonly number[];
  /** To be marked. */
  phrases: readonly string[];
}

export function Snippets({ graph, ids, phrases }: SnippetsProps): VNode {
  return (
    <Some of={ids.map((id) => graph.snippets[id])} first={SHOWN_SNIPPETS} class="stack snippets">
      {({ text, key, start, end, title, document, source, link }) => (
        <figure class="quote">
          <blockquote lang={graph.lang}>
            <Marked text={text} spans={phrases.flatMap((phrase) => occurrences(text, phrase))} />
          </blockquote>
          <figcaption>
            <a href={addressOf('topics/document', { key, from: String(start), to: String(end) })}>
              {title ?? document}
            </a>{' '}
            · <OutsideLink link={link}>{source}</OutsideLink>
          </figcaption>
        </figure>
      )}
    </Some>
  );
}
