import type { VNode } from 'preact';
import { type Address, addressOf } from '../core/address.js';
import { capitalized } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { grouped, Legend, type Lists, ListsCard, PropertiesCard } from '../facts/chips.js';
import { comparative } from '../facts/dimensions.js';
import { EvidenceSheet } from '../facts/evidence.js';
import {
  type Entry,
  entryOfMatch,
  FACT,
  type Fact,
  kindOf,
  LONGEST_LIST,
  listFields,
  MATCH_FIELDS,
  type Match,
  type Term,
  termAddress,
} from '../facts/model.js';
import { Unknown } from '../facts/terms.js';
import { Card, Examples, Heading } from '../parts/page.js';
import { Some } from '../parts/some.js';
import { Empty, Loaded } from '../parts/states.js';

const LISTS = [
  'properties',
  'parts',
  'materials',
  'members',
  'wholes',
  'locations',
  'uses',
  'abilities',
  'measures',
] as const;
const SHOWN_ANCESTORS = 3;
const SHOWN_SENSES = 6;

interface Sense extends Term {
  gloss: string | null;
}

interface Identity {
  concept: (Sense & { lemmas: string[]; senses: Sense[]; ancestors: Term[] }) | null;
  word: { name: string; senses: Sense[] } | null;
}

/** "Swimming" and "sleep" are also done. */
const ACTIVITY = 'query ($name: String!) { activity(name: $name) { id name support } }';

const IDENTITY = `query ($name: String!, $word: String!) {
  concept(name: $name) { id name gloss lemmas senses { id name gloss } ancestors(first: ${SHOWN_ANCESTORS}) { id name } }
  word: concept(name: $word) { name senses { id name gloss } }
}`;

type Knowledge = Record<'exceeds' | 'exceededBy', { nodes: Fact[] }> &
  Record<'holders' | 'doneIn' | 'doneWith' | 'doneSo', Match[]> & { concept: Record<(typeof LISTS)[number], Entry[]> };

const KNOWLEDGE = `query ($id: String!) {
  concept(name: $id) { ${listFields(LISTS)} }
  exceeds: facts(subject: $id, relation: "exceeds", first: ${LONGEST_LIST}) { nodes { ...fact } }
  exceededBy: facts(object: $id, relation: "exceeds", first: ${LONGEST_LIST}) { nodes { ...fact } }
  holders: things(with: [$id], first: ${LONGEST_LIST}) ${MATCH_FIELDS}
  doneIn: activities(location: $id, first: ${LONGEST_LIST}) ${MATCH_FIELDS}
  doneWith: activities(participant: $id, first: ${LONGEST_LIST}) ${MATCH_FIELDS}
  doneSo: activities(property: $id, first: ${LONGEST_LIST}) ${MATCH_FIELDS}
} ${FACT}`;

/** How a sense stands to the things that have it. A part's and a material's are among its wholes already. */
const HOLDER_TITLES: Record<string, string> = {
  atLocation: 'Found here',
  usedFor: 'Used for it',
  capableOf: 'Can do it',
};
const PART_RELATION = /Of$/;

function comparisons(facts: readonly Fact[], other: 'subject' | 'object'): Lists {
  const entries = facts
    .filter((fact) => !fact.negated)
    .sort((a, b) => b.score - a.score)
    .map((fact) => ({ ...fact[other], fact }));
  return grouped(entries, ({ fact }) => capitalized(comparative(fact.dimension ?? '', other === 'object')));
}

/** Lists by the title of their card. */
function cardsOf({
  concept,
  exceeds,
  exceededBy,
  holders,
  doneIn,
  doneWith,
  doneSo,
}: Knowledge): Record<string, Lists> {
  return {
    'Parts and wholes': {
      Parts: concept.parts,
      'Made of': concept.materials,
      Members: concept.members,
      'Part of': concept.wholes,
    },
    'Places and uses': { 'Found in or near': concept.locations, 'Used to': concept.uses, Can: concept.abilities },
    Comparisons: {
      ...grouped(concept.measures, ({ fact }) => capitalized(fact.dimension ?? '')),
      ...comparisons(exceeds.nodes, 'object'),
      ...comparisons(exceededBy.nodes, 'subject'),
    },
    Things: grouped(
      holders.map(entryOfMatch).filter(({ fact }) => !PART_RELATION.test(fact.relation)),
      ({ fact }) => HOLDER_TITLES[fact.relation] ?? 'Like this',
    ),
    Activities: {
      'Done here': doneIn.map(entryOfMatch),
      'Involved in': doneWith.map(entryOfMatch),
      'Like this': doneSo.map(entryOfMatch),
    },
  };
}

function Facts({
  knowledge,
  params,
  activity,
}: {
  knowledge: Knowledge;
  params: URLSearchParams;
  activity?: Term | null;
}): VNode {
  const { properties } = knowledge.concept;
  const cards = cardsOf(knowledge);
  const entries = [properties, ...Object.values(cards).flatMap((lists) => Object.values(lists))].flat();
  if (entries.length === 0) {
    return (
      <Empty title="No facts about this sense">
        <p>What is missing is unknown, not false.</p>
        {activity && <a href={termAddress(activity)}>See the activity “{activity.name}”</a>}
      </Empty>
    );
  }
  return (
    <div class="stack">
      <PropertiesCard entries={properties} />
      {Object.entries(cards).map(([title, lists]) => (
        <ListsCard key={title} title={title} lists={lists} />
      ))}
      <Legend />
      <EvidenceSheet params={params} facts={entries.map(({ fact }) => fact)} />
    </div>
  );
}

function Thing({ concept, word, params }: Identity & { concept: object; params: URLSearchParams }): VNode {
  const request = useQuery<Knowledge>(KNOWLEDGE, { id: concept.id });
  const senses = word?.senses.some(({ id }) => id === concept.id) ? word.senses : concept.senses;
  const { name } = senses.find(({ id }) => id === concept.id) ?? concept;
  const synonyms = concept.lemmas.filter((lemma) => lemma.toLowerCase() !== name.toLowerCase());
  const activity = useQuery<{ activity: (Term & { support: number }) | null }>(ACTIVITY, { name }).data?.activity;
  const tools = {
    ...(activity?.support ? { [`As an activity: ${activity.name}`]: termAddress(activity) } : {}),
    'Compare with…': addressOf('compare', { a: concept.id }),
    'Topic graph': addressOf('topics', { q: name }),
  };
  return (
    <>
      <Heading
        title={name}
        kind={
          <>
            {kindOf(concept)} <code>{concept.id}</code>
          </>
        }
      >
        <p class="lead">{concept.gloss}</p>
        {synonyms.length > 0 && <p class="muted">Also called {synonyms.join(', ')}</p>}
        {concept.ancestors.length > 0 && (
          <p class="muted lineage">
            A kind of{' '}
            {concept.ancestors.map((ancestor) => (
              <span key={ancestor.id}>
                <a href={termAddress(ancestor)}>{ancestor.name}</a>
              </span>
            ))}
          </p>
        )}
        <div class="actions">
          <Examples label="" of={tools} />
          {senses.length > 1 && (
            <button
              type="button"
              class="quiet narrow-only"
              onClick={() => document.querySelector<HTMLElement>('.senses a')?.focus()}
            >
              {senses.length} senses ↓
            </button>
          )}
        </div>
      </Heading>
      <div class="with-side">
        <Loaded request={request}>
          {(knowledge) => <Facts knowledge={knowledge} params={params} activity={activity} />}
        </Loaded>
        <Card title={`Senses of “${name}”`}>
          <Some
            of={senses}
            first={Math.max(SHOWN_SENSES, senses.findIndex(({ id }) => id === concept.id) + 1)}
            class="options senses"
          >
            {(sense) => (
              <a href={termAddress(sense)} aria-current={sense.id === concept.id}>
                <span class="kind">{kindOf(sense)}</span> {sense.gloss}
              </a>
            )}
          </Some>
        </Card>
      </div>
    </>
  );
}

export function ThingView({ params }: Address): VNode {
  const name = params.get('name') ?? '';
  const request = useQuery<Identity>(IDENTITY, { name, word: params.get('word') ?? '' });
  return (
    <Loaded request={request}>
      {({ concept, word }) =>
        concept ? <Thing key={concept.id} concept={concept} word={word} params={params} /> : <Unknown name={name} />
      }
    </Loaded>
  );
}
