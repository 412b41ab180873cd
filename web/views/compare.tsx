import type { VNode } from 'preact';
import { type Address, addressOf, go, useDraft } from '../core/address.js';
import { capitalized, percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { FactList } from '../facts/chips.js';
import { COMMON_DIMENSIONS, comparative } from '../facts/dimensions.js';
import { EvidenceSheet } from '../facts/evidence.js';
import { FACT, type Fact } from '../facts/model.js';
import { Field, Form } from '../parts/form.js';
import { Examples, Heading, Tabs } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';

export const COMPARISONS = {
  'train or horse': addressOf('compare', { a: 'train', b: 'horse', dimension: 'speed' }),
  'mug or elephant': addressOf('compare', { a: 'mug', b: 'elephant', dimension: 'weight' }),
  'boil water or drink tea': addressOf('compare/order', { a: 'boil water', b: 'drink tea' }),
};

interface Judged {
  a: { name: string } | null;
  b: { name: string } | null;
  answer: {
    verdict: 'MORE' | 'LESS' | 'BEFORE' | 'AFTER' | 'UNKNOWN';
    score: number | null;
    because: Fact[];
    reasons?: string[];
  };
}

const COMPARE = `query ($a: String!, $b: String!, $dimension: String!) {
  a: concept(name: $a) { name }
  b: concept(name: $b) { name }
  answer: compare(a: $a, b: $b, dimension: $dimension) { verdict score reasons because { ...fact } }
} ${FACT}`;

const ORDER = `query ($a: String!, $b: String!) {
  a: activity(name: $a) { name }
  b: activity(name: $b) { name }
  answer: order(a: $a, b: $b) { verdict score because { ...fact } }
} ${FACT}`;

function Verdict({ a, b, answer, dimension, params }: Judged & { dimension: string; params: URLSearchParams }): VNode {
  if (!a || !b) return <Empty title={`Nothing is known by the name “${params.get(a ? 'b' : 'a')}”`} />;
  if (answer.verdict === 'UNKNOWN') return <Empty title="The knowledge base cannot tell" />;
  const claim = {
    MORE: `is ${comparative(dimension, true)}`,
    LESS: `is ${comparative(dimension, false)}`,
    BEFORE: 'comes before',
    AFTER: 'comes after',
  }[answer.verdict];
  return (
    <section class="card stack" aria-label="Verdict">
      <p class="verdict">
        <strong>{capitalized(a.name)}</strong> {claim} <strong>{b.name}</strong>{' '}
        <span class="tag strong">{percent(answer.score ?? 0)}</span>
      </p>
      {answer.reasons?.length ? (
        <ul class="reasons">
          {answer.reasons.map((reason) => (
            <li key={reason}>{capitalized(reason)}.</li>
          ))}
        </ul>
      ) : null}
      {answer.because.length > 0 && <FactList facts={answer.because} />}
      <EvidenceSheet params={params} facts={answer.because} />
    </section>
  );
}

/** Two things on a dimension, or at `compare/order` two activities in time. */
export function CompareView({ view, params }: Address): VNode {
  const isOrder = view === 'compare/order';
  const [a, b, dimension] = [params.get('a') ?? '', params.get('b') ?? '', params.get('dimension') ?? 'size'];
  const drafts = { a: useDraft(a), b: useDraft(b), dimension: useDraft(dimension) };
  const request = useQuery<Judged>(
    isOrder ? ORDER : COMPARE,
    a && b ? { a, b, ...(isOrder ? {} : { dimension }) } : null,
  );
  const submit = (): void =>
    go(addressOf(view, { a: drafts.a[0], b: drafts.b[0], dimension: isOrder ? null : drafts.dimension[0].trim() }));
  return (
    <>
      <Heading title="Compare">
        <p class="muted">Which of two things is bigger, heavier or faster, and which of two activities comes first.</p>
      </Heading>
      <div class="stack">
        <Tabs
          label="What to compare"
          of={{ Things: addressOf('compare'), Activities: addressOf('compare/order') }}
          chosen={isOrder ? 'Activities' : 'Things'}
        />
        <Form class="inline-form" onSubmit={submit}>
          <Field label="First" draft={drafts.a} />
          <Field label="Second" draft={drafts.b} />
          {!isOrder && <Field label="Dimension" draft={drafts.dimension} list="dimensions" />}
          <button type="submit">Compare</button>
        </Form>
        <datalist id="dimensions">
          {COMMON_DIMENSIONS.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Examples of={COMPARISONS} />
        <Loaded request={request}>{(judged) => <Verdict {...judged} dimension={dimension} params={params} />}</Loaded>
      </div>
    </>
  );
}
