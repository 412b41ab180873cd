import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Fact, hasPage, type Term } from './model.js';

const wordsOf = (term: Term): string => (hasPage(term) ? term.id : term.name);

/** The line of a corrections file that retracts a fact. */
function retractionOf({ subject, relation, dimension, object, negated, sentence }: Fact): string {
  const link = `${negated ? 'not ' : ''}${relation}${dimension ? `.${dimension}` : ''}`;
  return `- ${wordsOf(subject)} ${link} ${wordsOf(object)} # ${sentence}`.replace(/\s+/g, ' ');
}

export function Correction({ fact }: { fact: Fact }): VNode {
  const [label, setLabel] = useState('Copy the line');
  const line = retractionOf(fact);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(`${line}\n`).then(
      () => setLabel('Copied'),
      () => setLabel('Copy it by hand'),
    );
  return (
    <details class="premise correction">
      <summary>Is this wrong?</summary>
      <p class="small muted">
        To retract it, put this line in a file, and start Tacit with <code>--corrections FILE</code>.
      </p>
      <pre>{line}</pre>
      {/* A page that is served without TLS to another machine has no clipboard. */}
      {navigator.clipboard && (
        <button type="button" aria-live="polite" onClick={copy}>
          {label}
        </button>
      )}
    </details>
  );
}
