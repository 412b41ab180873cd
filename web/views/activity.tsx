import type { VNode } from 'preact';
import { type Address, addressOf } from '../core/address.js';
import { count } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { Legend, ListsCard, PropertiesCard } from '../facts/chips.js';
import { EvidenceSheet } from '../facts/evidence.js';
import { type Entry, FACT, listFields, type Term } from '../facts/model.js';
import { termLinks, Unknown } from '../facts/terms.js';
import { Examples, Heading } from '../parts/page.js';
import { Loaded } from '../parts/states.js';
import { ActivityGraph } from './activity-graph.js';
import { Pictures, type Visual } from './pictures.js';

const LISTS = [
  'agents',
  'instruments',
  'participants',
  'locations',
  'times',
  'properties',
  'previous',
  'next',
  'parents',
  'steps',
  'children',
  'similar',
] as const;
const MOST_VISUALS = 12;

type Activity = Term &
  Record<(typeof LISTS)[number], Entry[]> & {
    support: number;
    synonyms: string[];
    verb: Term;
    object: Term | null;
    visuals: Visual[];
  };

const QUERY = `query ($name: String!) {
  activity(name: $name) {
    id name support synonyms verb { id name } object { id name }
    visuals(first: ${MOST_VISUALS}) { source document image plays { from to } }
    ${listFields(LISTS)}
  }
} ${FACT}`;

function Frame({ activity, params }: { activity: Activity; params: URLSearchParams }): VNode {
  const { name, support, synonyms, verb, object } = activity;
  const frame = {
    Who: activity.agents,
    With: activity.instruments,
    Involves: activity.participants.filter(({ fact }) => fact.relation === 'hasParticipant'),
    Where: activity.locations,
    When: activity.times,
  };
  const links = { ...termLinks(object ? [verb, object] : [verb]), 'Topic graph': addressOf('topics', { q: name }) };
  return (
    <>
      <Heading title={name} kind="activity">
        <p class="muted">
          {support > 0
            ? `Seen in ${count(support, 'document')}`
            : 'Never seen: all of this is borrowed from like activities'}
          {synonyms.length > 0 && `. Also called ${synonyms.join(', ')}`}.
        </p>
        <Examples label="" of={links} />
      </Heading>
      <div class="stack">
        <ActivityGraph {...activity} />
        <ListsCard title="Frame" lists={frame} />
        <PropertiesCard entries={activity.properties} />
        <ListsCard title="Other activities" lists={{ 'Ways to do it': activity.children, Similar: activity.similar }} />
        <Pictures name={name} visuals={activity.visuals} />
        <Legend />
      </div>
      <EvidenceSheet params={params} facts={LISTS.flatMap((list) => activity[list].map(({ fact }) => fact))} />
    </>
  );
}

export function ActivityView({ params }: Address): VNode {
  const name = params.get('name') ?? '';
  const request = useQuery<{ activity: Activity | null }>(QUERY, { name });
  return (
    <Loaded request={request}>
      {({ activity }) =>
        activity ? <Frame key={activity.id} activity={activity} params={params} /> : <Unknown name={name} />
      }
    </Loaded>
  );
}
