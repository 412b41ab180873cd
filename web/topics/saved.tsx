import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../core/address.js';
import { useStored } from '../core/stored.js';
import { DownloadButton } from '../parts/download.js';
import { IconButton } from '../parts/icon.js';
import { Card } from '../parts/page.js';
import { comparisonAddress, namedShapeOf, type TopicGraph, titleOf } from './model.js';

/** Graphs kept in this browser, each as the parameters that make it. `graph` is the one on show, if any. */
export function SavedGraphs({ params, graph }: { params: URLSearchParams; graph?: TopicGraph }): VNode | null {
  const [saved, setSaved] = useStored<string[]>('graphs', []);
  const [isKept, setKept] = useState(true);
  const present = graph ? namedShapeOf(params, graph) : '';
  if (!graph && saved.length === 0) return null;
  return (
    <Card title="Saved graphs">
      <ul class="saved">
        {saved.map((shape) => {
          const title = titleOf(new URLSearchParams(shape));
          return (
            <li key={shape}>
              <a href={addressOf('topics', {}, new URLSearchParams(shape))}>{title}</a>
              {graph && shape !== present && (
                <a class="pill" href={comparisonAddress(present, shape)} aria-label={`Compare with ${title}`}>
                  Compare
                </a>
              )}
              <IconButton
                icon="close"
                label={`Forget ${title}`}
                onClick={() => setSaved((old) => old.filter((other) => other !== shape))}
              />
            </li>
          );
        })}
      </ul>
      {graph && (
        <p class="examples">
          <button
            type="button"
            aria-disabled={saved.includes(present)}
            onClick={() => setKept(setSaved((old) => [...new Set([...old, present])]))}
          >
            {saved.includes(present) ? 'Saved' : 'Save this graph'}
          </button>
          <DownloadButton name={`${graph.query}.json`} value={graph} />
          <a class="pill" href={comparisonAddress(present)}>
            Compare with…
          </a>
        </p>
      )}
      {!isKept && <p role="alert">This browser keeps nothing for the page. Bookmark the address instead.</p>}
    </Card>
  );
}
