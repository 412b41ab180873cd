import type { VNode } from 'preact';
import { amended, parseAddress } from '../core/address.js';
import { percent } from '../core/format.js';
import { Card } from '../parts/page.js';
import { Some } from '../parts/some.js';
import { type Entry, type Fact, isActivity, type Term } from './model.js';
import { Gloss, TermLink } from './terms.js';

const SHOWN_CHIPS = 10;
const SHOWN_IN_SHORT_ROW = 4;

function Score({ fact }: { fact: Fact }): VNode {
  return (
    <a
      class="score"
      href={amended({ why: fact.id })}
      title="See the evidence"
      aria-label={`${percent(fact.score)}, evidence: ${fact.sentence}`}
      aria-expanded={parseAddress(location.hash).params.get('why') === fact.id}
    >
      {percent(fact.score)}
    </a>
  );
}

/** A name that leads to its own page, and a score that opens the evidence. A namesake also says which sense it is. */
export function Chip({ entry, among = [] }: { entry: Entry; among?: readonly Term[] }): VNode {
  const { fact } = entry;
  const isPart = fact.subject.id === entry.id && fact.cardinality && /^\d/.test(fact.cardinality);
  const isNamesake = [fact.subject, fact.object, ...among].some(
    ({ id, name }) => name === entry.name && id !== entry.id,
  );
  return (
    <span class={`chip ${isActivity(entry) ? 'activity' : 'thing'} ${fact.origin}`}>
      <TermLink term={entry}>
        {isPart && <span class="muted"> ×{fact.cardinality}</span>}
        {isNamesake && <Gloss term={entry} short />}
      </TermLink>
      <Score fact={fact} />
    </span>
  );
}

export function Chips({ entries, first }: { entries: readonly Entry[]; first: number }): VNode {
  return (
    <Some of={entries} first={first} class="chips">
      {(entry) => <Chip entry={entry} among={entries} />}
    </Some>
  );
}

export function FactList({ facts }: { facts: readonly Fact[] }): VNode {
  return (
    <Some of={facts} first={SHOWN_CHIPS} class="chips sentences">
      {(fact) => (
        <span class={`chip ${fact.origin}`}>
          <span>{fact.sentence}</span>
          <Score fact={fact} />
        </span>
      )}
    </Some>
  );
}

/** Lists of entries by their titles. */
export type Lists = Record<string, readonly Entry[]>;

const filled = (lists: Lists): [string, readonly Entry[]][] =>
  Object.entries(lists).filter(([, entries]) => entries.length > 0);

export function grouped(entries: readonly Entry[], titleOf: (entry: Entry) => string): Lists {
  const lists: Record<string, Entry[]> = Object.create(null);
  for (const entry of entries) lists[titleOf(entry)] = [...(lists[titleOf(entry)] ?? []), entry];
  return lists;
}

/** A card with a row for each list that has entries, or nothing if none has. */
export function ListsCard({ title, lists, short }: { title: string; lists: Lists; short?: boolean }): VNode | null {
  if (filled(lists).length === 0) return null;
  return (
    <Card title={title}>
      <dl class={short ? 'rows short' : 'rows'}>
        {filled(lists).map(([name, entries]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Chips entries={entries} first={short ? SHOWN_IN_SHORT_ROW : SHOWN_CHIPS} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

const PROPERTY_TITLES: Record<string, string> = { hasColor: 'Colour', evokesEmotion: 'Emotion' };

export function PropertiesCard({ entries }: { entries: readonly Entry[] }): VNode {
  const lists = grouped(entries, ({ fact }) => PROPERTY_TITLES[fact.relation] ?? fact.relation.replace(/^has/, ''));
  return <ListsCard title="What it is like" lists={lists} short />;
}

export function Legend(): VNode {
  return (
    <p class="legend">
      A percentage is the probability that the fact is sensible: choose it to see the evidence. A dashed outline marks
      what was inferred, and not stated.
    </p>
  );
}
