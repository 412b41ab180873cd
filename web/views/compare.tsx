import type { VNode } from 'preact';
import { type Address, addressOf, amended, go } from '../core/address.js';
import { capitalized, percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { useDraft } from '../core/history.js';
import { FactList } from '../facts/chips.js';
import { COMMON_DIMENSIONS, comparative, dimensionOf } from '../facts/dimensions.js';
import { EvidenceSheet } from '../facts/evidence.js';
import { FACT, type Fact, kindOf, type Term } from '../facts/model.js';
import { TermLink } from '../facts/terms.js';
import { Field, Form } from '../parts/form.js';
import { Examples, Heading, Tabs } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';

export const COMPARISONS = {
  'airplane or horse': addressOf('compare', { a: 'airplane', b: 'horse', dimension: 'speed' }),
  'mug or elephant': addressOf('compare', { a: 'mug', b: 'elephant', dimension: 'weight' }),
  'boil water or drink tea': addressOf('compare/order', { a: 'boil water', b: 'drink tea' }),
};

/** An activity has no senses. */
type Side = Term & { gloss?: string | null; senses?: (Term & { gloss: string | null })[] };

interface Judged {
  a: Side | null;
  b: Side | null;
  answer: {
    verdict: 'MORE' | 'LESS' | 'BEFORE' | 'AFTER' | 'UNKNOWN';
    score: number | null;
    because: Fact[];
    reasons: string[];
  };
}

const COMPARE = `query ($a: String!, $b: String!, $dimension: String!) {
  a: concept(name: $a) { id name gloss senses { id name gloss } }
  b: concept(name: $b) { id name gloss senses { id name gloss } }
  answer: compare(a: $a, b: $b, dimension: $dimension) { verdict score reasons because { ...fact } }
} ${FACT}`;

const ORDER = `query ($a: String!, $b: String!) {
  a: activity(name: $a) { id name }
  b: activity(name: $b) { id name }
  answer: order(a: $a, b: $b) { verdict score reasons because { ...fact } }
} ${FACT}`;

/** How a claim is hedged, by the least score for each. */
const HEDGES: [number, string][] = [
  [0.9, ''],
  [0.7, 'Probably'],
  [0, 'Only a guess'],
];

interface VerdictProps extends Pick<Judged, 'answer'> {
  a: Side;
  b: Side;
  /** Null for an order. */
  dimension: string | null;
}

function Undecided({ dimension }: Pick<VerdictProps, 'dimension'>): VNode {
  if (dimension === null || COMMON_DIMENSIONS.includes(dimension))
    return <Empty title="The knowledge base cannot tell" />;
  const usual = COMMON_DIMENSIONS.map((name) => [name, amended({ dimension: name })]);
  return (
    <Empty title={`Nothing compares them in “${dimension}”, which is not one of the usual dimensions`}>
      <Examples of={Object.fromEntries(usual)} />
    </Empty>
  );
}

function Verdict({ a, b, answer: { verdict, score, because, reasons }, dimension }: VerdictProps): VNode {
  if (score === null) return <Undecided dimension={dimension} />;
  const claim =
    dimension === null ? `comes ${verdict.toLowerCase()}` : `is ${comparative(dimension, verdict === 'MORE')}`;
  const hedge = HEDGES.find(([least]) => score >= least)?.[1];
  // A thing's reasons are its facts over again.
  const told = reasons.filter(
    (reason) => because.length === 0 || (dimension === null && because.every(({ sentence }) => sentence !== reason)),
  );
  return (
    <section class="card stack" aria-label="Verdict">
      <p class="verdict">
        {hedge && <span class="muted">{hedge}: </span>}
        <strong>{hedge ? a.name : capitalized(a.name)}</strong> {claim} <strong>{b.name}</strong>{' '}
        <span class="tag strong">{percent(score)}</span>
      </p>
      {told.length > 0 && (
        <ul class="reasons">
          {told.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      )}
      {because.length > 0 && <FactList facts={because} />}
    </section>
  );
}

/** The sense that a name was taken in, and the others that it could have. */
function Meaning({ side, param }: { side: Side; param: string }): VNode {
  const others = side.senses?.filter((sense) => sense.id !== side.id && kindOf(sense) === 'noun') ?? [];
  return (
    <div>
      <p>
        <TermLink term={side} /> <span class="muted">{side.gloss}</span>
      </p>
      {others.length > 0 && (
        <details class="options small">
          <summary>Another sense of “{side.name}”</summary>
          {others.map(({ id, gloss }) => (
            <a key={id} href={amended({ [param]: id, why: null })}>
              {gloss}
            </a>
          ))}
        </details>
      )}
    </div>
  );
}

function Outcome({
  a,
  b,
  answer,
  dimension,
  params,
}: Judged & { dimension: string | null; params: URLSearchParams }): VNode {
  // An order can be told from the verbs of activities that have no frame.
  const [first, second] = [a, b].map((side, place) => side ?? { id: '', name: params.get(place ? 'b' : 'a') ?? '' });
  if ((!a || !b) && answer.score === null)
    return <Empty title={`Nothing is known by the name “${(a ? second : first).name}”`} />;
  return (
    <div class="stack">
      <Verdict a={first} b={second} answer={answer} dimension={dimension} />
      {a && b && dimension !== null && (
        <section class="card halves" aria-label="Senses compared">
          <Meaning side={a} param="a" />
          <Meaning side={b} param="b" />
        </section>
      )}
      <EvidenceSheet params={params} facts={answer.because} />
    </div>
  );
}

/** Two things on a dimension, or at `compare/order` two activities in time. */
export function CompareView({ view, params }: Address): VNode {
  const isOrder = view === 'compare/order';
  const [a, b, dimension] = [params.get('a') ?? '', params.get('b') ?? '', params.get('dimension') ?? 'size'];
  const drafts = { a: useDraft('a', a), b: useDraft('b', b), dimension: useDraft('dimension', dimension) };
  const request = useQuery<Judged>(
    isOrder ? ORDER : COMPARE,
    a && b ? { a, b, ...(isOrder ? {} : { dimension: dimensionOf(dimension) }) } : null,
  );
  const submit = (): void =>
    go(addressOf(view, { a: drafts.a[0], b: drafts.b[0], dimension: isOrder ? null : drafts.dimension[0].trim() }));
  return (
    <>
      <Heading title="Compare">
        <p class="muted">Which of two things is bigger, heavier or faster, and which of two activities comes first.</p>
      </Heading>
      <div class="stack beside-sheet">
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
        <Loaded request={request} fresh>
          {(judged) => <Outcome {...judged} dimension={isOrder ? null : dimensionOf(dimension)} params={params} />}
        </Loaded>
      </div>
    </>
  );
}
