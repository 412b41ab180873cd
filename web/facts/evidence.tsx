import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count, percent, webLink } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { OutsideLink } from '../parts/outside-link.js';
import { Sheet } from '../parts/sheet.js';
import { Empty, Loaded } from '../parts/states.js';
import { Correction } from './correction.js';
import { FACT, type Fact } from './model.js';
import { Gloss, TermLink } from './terms.js';

const QUERY = `query ($id: ID!) { fact(id: $id) { ...fact } } ${FACT}`;

const SOURCES = '{ statistics { sources { name description } } }';

const ORIGINS: Record<Fact['origin'], string> = {
  mined: 'Mined from text',
  inferred: 'Inferred',
  wordnet: 'From WordNet’s links',
  user: 'Added by the owner',
  imported: 'Imported',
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

/** Sentences come first, then links. Of documents that can be neither read nor opened, only the ids are known. */
function Places({ evidence }: Pick<Fact, 'evidence'>): VNode {
  const quoted = evidence.filter(({ text }) => text !== null);
  const linked = evidence.filter(({ text, link }) => text === null && webLink(link));
  const bare = evidence.filter(({ text, link }) => text === null && !webLink(link));
  return (
    <>
      {[...quoted, ...linked].map(({ source, document, text, link }, place) => (
        <figure class="quote" key={place}>
          {text !== null && <blockquote>{text}</blockquote>}
          <figcaption>
            {source} ·{' '}
            <OutsideLink link={link}>{text === null ? `Read it at ${new URL(link ?? '').host}` : document}</OutsideLink>
          </figcaption>
        </figure>
      ))}
      {bare.length > 0 && (
        <details class="premise small">
          <summary>{count(bare.length, 'document')} whose text this knowledge base does not hold</summary>
          {bare.map(({ source, document }, place) => (
            <p key={place} class="muted">
              {source} · {document}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

function Sources({ names }: { names: readonly string[] }): VNode {
  const known = useQuery<{ statistics: { sources: { name: string; description: string }[] } }>(SOURCES).data;
  return (
    <section class="small" aria-label="Sources">
      <h3>Sources</h3>
      {names.map((name) => (
        <p key={name}>
          <strong>{name}</strong>{' '}
          <span class="gloss">{known?.statistics.sources.find((source) => source.name === name)?.description}</span>
        </p>
      ))}
    </section>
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
      <Places evidence={fact.evidence} />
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
      <Grounds fact={fact} opensPremise={fact.evidence.length === 0} />
      <Correction fact={fact} />
      <section class="small" aria-label="Meanings">
        <h3>Meanings</h3>
        {[fact.subject, fact.object].map((term) => (
          <p key={term.id}>
            <TermLink term={term} />
            <Gloss term={term} />
          </p>
        ))}
      </section>
      {fact.sources.length > 0 && <Sources names={fact.sources} />}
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
