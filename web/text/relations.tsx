import type { VNode } from 'preact';
import { percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { Some } from '../parts/some.js';
import { Empty, Loaded } from '../parts/states.js';
import { type LayerProps, SHOWN_ITEMS } from './layer.js';
import { type Part, Tuple } from './tuple.js';

interface Phrase {
  text: string;
}

interface Placed {
  spans: number[][];
}

interface Extraction {
  relation: Phrase & Placed;
  arguments: (Phrase & Placed & { role: string; referent: Phrase | null })[];
  negated: boolean;
  context: { kind: string; condition: Phrase | null; speaker: Phrase | null } | null;
  score: number;
}

interface Sentence {
  text: string;
  relations: Extraction[];
  skipped: string | null;
}

const QUERY = `query ($text: String!, $lang: String) {
  extract(text: $text, lang: $lang, referents: true) {
    text skipped
    relations {
      relation { text spans } negated score
      arguments { role text spans referent { text } }
      context { kind condition { text } speaker { text } }
    }
  }
}`;

const HUES: Record<string, Part['hue']> = { subject: 'blue', object: 'teal', indirect: 'teal', complement: 'teal' };

/** The relation follows the grammatical subject, which comes first among the arguments. A command has none. */
function partsOf({ relation, arguments: all }: Extraction): Part[] {
  const parts = all.map(({ role, text, referent }) => ({
    label: role,
    hue: HUES[role] ?? 'amber',
    text: referent ? `${text} (${referent.text})` : text,
  }));
  const [first] = all;
  const hasSubject = first && (first.role === 'subject' || first.spans[0]?.[0] < relation.spans[0]?.[0]);
  return parts.toSpliced(hasSubject ? 1 : 0, 0, { ...relation, label: 'relation', hue: 'violet' });
}

function Relation(extraction: Extraction): VNode {
  const { negated, context, score } = extraction;
  const ground = context?.condition ?? context?.speaker;
  return (
    <div class="extraction">
      <Tuple parts={partsOf(extraction)} />
      <p class="tags">
        {negated && <span class="tag">negated</span>}
        {context && <span class="tag">{ground ? `${context.kind}: ${ground.text}` : context.kind}</span>}
        <span class="tag strong">{percent(score)}</span>
      </p>
    </div>
  );
}

export function Relations({ text, lang }: LayerProps): VNode {
  const request = useQuery<{ extract: Sentence[] }>(QUERY, { text, lang });
  return (
    <Loaded request={request}>
      {({ extract }) =>
        extract.length === 0 ? (
          <Empty title="The text has no sentence" />
        ) : (
          <Some of={extract} first={SHOWN_ITEMS} class="stack">
            {(sentence) => (
              <div class="card stack">
                <p class="prose">{sentence.text}</p>
                {sentence.relations.map((extraction, place) => (
                  <Relation key={place} {...extraction} />
                ))}
                {sentence.relations.length === 0 && <p class="muted">{sentence.skipped ?? 'No relation was found.'}</p>}
              </div>
            )}
          </Some>
        )
      }
    </Loaded>
  );
}
