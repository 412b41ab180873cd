import type { VNode } from 'preact';
import { type Address, addressOf } from '../core/address.js';
import { count } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { Chip, Legend, ListsCard, PropertiesCard } from '../facts/chips.js';
import { EvidenceSheet } from '../facts/evidence.js';
import { type Entry, FACT, type Fact, listFields, type Term } from '../facts/model.js';
import { termLinks, Unknown } from '../facts/terms.js';
import { Card, Examples, Heading } from '../parts/page.js';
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
  'preconditions',
  'effects',
  'goals',
] as const;
const MOST_VISUALS = 12;

type Activity = Term &
  Record<(typeof LISTS)[number], Entry[]> & {
    support: number;
    synonyms: string[];
    verb: Term;
    object: Term | null;
    visuals: Visual[];
    plan: Entry[];
    duration: { fact: Fact } | null;
  };

const QUERY = `query ($name: String!) {
  activity(name: $name) {
    id name support synonyms verb { id name } object { id name }
    visuals(first: ${MOST_VISUALS}) { source document image plays { from to } }
    plan { id name fact { ...fact } } duration { fact { ...fact } }
    ${listFields(LISTS)}
  }
} ${FACT}`;

function Plan({ steps }: { steps: readonly Entry[] }): VNode | null {
  if (steps.length === 0) return null;
  return (
    <Card title="Plan">
      <ol class="timeline plan">
        {steps.map((step, place) => (
          <li key={step.id} class="activity">
            <span class="step">{place + 1}</span>
            <Chip entry={step} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Frame({ activity, params }: { activity: Activity; params: URLSearchParams }): VNode {
  const { name, support, synonyms, verb, object, plan, duration } = activity;
  const course = {
    Needs: activity.preconditions,
    'Brings about': activity.effects,
    Why: activity.goals,
    Takes: duration ? [{ ...duration.fact.object, fact: duration.fact }] : [],
  };
  const entries = [...plan, ...course.Takes, ...LISTS.flatMap((list) => activity[list])];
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
            : 'Never seen: all of this is inferred from like activities'}
          {synonyms.length > 0 && `. Also called ${synonyms.join(', ')}`}.
        </p>
        <Examples label="" of={links} />
      </Heading>
      <div class="stack">
        <div class={plan.length > 0 ? 'with-plan' : 'stack'}>
          <Plan steps={plan} />
          <div class="stack">
            <ListsCard title="Needs and results" lists={course} />
            <ListsCard title="Frame" lists={frame} />
          </div>
        </div>
        <ActivityGraph {...activity} />
        <PropertiesCard entries={activity.properties} />
        <ListsCard title="Other activities" lists={{ 'Ways to do it': activity.children, Similar: activity.similar }} />
        <Pictures name={name} visuals={activity.visuals} />
        <Legend />
      </div>
      <EvidenceSheet params={params} facts={entries.map(({ fact }) => fact)} />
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
