import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count, percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { OutsideLink } from '../parts/outside-link.js';
import { Sheet } from '../parts/sheet.js';
import { Empty, Loaded } from '../parts/states.js';
import { FACT, type Fact, termAddress } from './model.js';

const QUERY = `query ($id: ID!) { fact(id: $id) { ...fact } } ${FACT}`;

const ORIGINS: Record<Fact['origin'], string> = {
  mined: 'Mined from text',
  inferred: 'Inferred',
  wordnet: 'From WordNet’s links',
  user: 'Added by the owner',
};

function Premise({ id, sentence, isOpen }: { id: string; sentence: string; isOpen: boolean }): VNode {
  const [isWanted, setWanted] = useState(isOpen);
  const request = useQuery<{ fact: Fact | null }>(QUERY, isWanted ? { id } : null);
  return (
    <details class="premise" open={isWanted} onToggle={(event) => setWanted(event.currentTarget.open)}>
      <summary>{sentence}</summary>
      <Loaded request={request}>{({ fact }) => fact && <Grounds fact={fact} />}</Loaded>
    </details>
  );
}

/** Why a fact is believed: the places that state it, and the facts that it follows from. */
function Grounds({ fact, opensPremise = false }: { fact: Fact; opensPremise?: boolean }): VNode {
  return (
    <>
      <p class="tags">
        <span class="tag strong">{percent(fact.score)}</span>
        <span class="tag">{ORIGINS[fact.origin]}</span>
        {fact.support > 0 && <span class="tag">{count(fact.support, 'document')}</span>}
      </p>
      {fact.evidence.map(({ source, document, text, link }, place) => (
        <figure class="quote" key={place}>
          {text !== null && <blockquote>{text}</blockquote>}
          <figcaption>
            {source} · <OutsideLink link={link}>{document}</OutsideLink>
          </figcaption>
        </figure>
      ))}
      {fact.evidence.some(({ text }) => text === null) && (
        <p class="small muted">This knowledge base points to some documents without holding their text.</p>
      )}
      {fact.premises.length > 0 && <h3>It follows from</h3>}
      {fact.premises.map((premise, place) => (
        <Premise key={premise.id} {...premise} isOpen={opensPremise && place === 0} />
      ))}
    </>
  );
}

function Explanation({ fact }: { fact: Fact }): VNode {
  return (
    <>
      <h2>{fact.sentence}</h2>
      <p class="code small triple">
        <a href={termAddress(fact.subject)}>{fact.subject.id}</a> {fact.negated && 'not '}
        {fact.relation} <a href={termAddress(fact.object)}>{fact.object.id}</a>
      </p>
      <Grounds fact={fact} opensPremise={fact.evidence.length === 0} />
      <p class="small muted">Sources: {fact.sources.join(', ')}</p>
    </>
  );
}

/** The evidence for the fact that the address names. Facts inferred while answering are not stored, so it must be among the view's. */
export function EvidenceSheet({ params, facts }: { params: URLSearchParams; facts: readonly Fact[] }): VNode | null {
  const id = params.get('why');
  if (!id) return null;
  const fact = facts.find((candidate) => candidate.id === id);
  return (
    <Sheet key={id} label="Evidence" param="why">
      {fact ? <Explanation fact={fact} /> : <Empty title="This page has no such fact" />}
    </Sheet>
  );
}
