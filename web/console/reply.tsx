import type { VNode } from 'preact';
import { number } from '../core/format.js';
import type { Reply } from '../core/graphql.js';
import { DownloadButton } from '../parts/download.js';

/** A longer reply would stall the page. It can still be downloaded whole. */
const SHOWN_CHARACTERS = 100_000;
/** Splitting by it leaves the strings, each with any colon after it, at the odd places. */
const STRING = /("(?:[^"\\]|\\.)*":?)/;

export function ReplyPane({ reply, milliseconds }: { reply: Reply; milliseconds: number }): VNode {
  const json = JSON.stringify(reply, null, 2);
  return (
    <section class="stack" aria-label="Reply">
      {reply.errors && (
        <div class="notice failure" role="alert">
          {reply.errors.map(({ message, locations }, place) => (
            <p key={place}>
              {locations?.[0] && `Line ${locations[0].line}, column ${locations[0].column}: `}
              {message}
            </p>
          ))}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="json" tabIndex={0}>
        {json
          .slice(0, SHOWN_CHARACTERS)
          .split(STRING)
          .map((piece, place) =>
            place % 2 ? (
              <span key={place} class={piece.endsWith(':') ? 'key' : 'string'}>
                {piece}
              </span>
            ) : (
              piece
            ),
          )}
      </pre>
      <p class="actions">
        <DownloadButton name="reply.json" value={reply} />
        <span class="small muted" role="status">
          {number(Math.round(milliseconds))} ms
          {json.length > SHOWN_CHARACTERS &&
            `. Showing ${number(SHOWN_CHARACTERS)} of ${number(json.length)} characters`}
        </span>
      </p>
    </section>
  );
}
