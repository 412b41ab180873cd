import type { VNode } from 'preact';
import { addressOf } from '../core/address.js';
import { count, number } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { isActivity, type Term } from '../facts/model.js';
import { termLinks } from '../facts/terms.js';
import { Card, Examples, Heading } from '../parts/page.js';
import { Loaded } from '../parts/states.js';
import { STORIES } from '../story/examples.js';
import { TEXTS } from '../text/examples.js';
import { TOPICS } from '../topics/model.js';
import { QUESTIONS } from './answer.js';
import { COMPARISONS } from './compare.js';

const THINGS = ['lemon', 'bicycle', 'elephant', 'kitchen'];
const ACTIVITIES = ['make tea', 'climb mountain', 'wash dish', 'ride horse'];
const OFFERED = 4;

interface Overview {
  statistics: { facts: number; concepts: number; activities: number; sources: { words: number }[] };
  concepts: ((Term & { properties: Term[] }) | null)[];
  [activity: `activity${number}`]: (Term & { support: number }) | null;
}

const OVERVIEW = `{
  statistics { facts concepts activities sources { words } }
  concepts(names: ${JSON.stringify(THINGS)}) { id name properties(first: 1) { id } }
  ${ACTIVITIES.map((name, place) => `activity${place}: activity(name: "${name}") { id name support }`).join(' ')}
}`;

/** A user's own KB may know none of the usual examples. It offers what it has most facts about. */
const COMMONEST = `{ relations { domain(first: 2) { id name count } } }`;

interface Commonest {
  relations: { domain: (Term & { count: number })[] }[];
}

function useStartingPoints(overview?: Overview): Record<'things' | 'activities', Record<string, string>> {
  const things = overview?.concepts.flatMap((thing) => (thing?.properties.length ? [thing] : [])) ?? [];
  const activities = ACTIVITIES.map((_, place) => overview?.[`activity${place}`]).flatMap((activity) =>
    activity?.support ? [activity] : [],
  );
  const isShort = overview && things.length + activities.length < THINGS.length + ACTIVITIES.length;
  const commonest = (useQuery<Commonest>(COMMONEST, isShort ? {} : null).data?.relations ?? [])
    .flatMap(({ domain }) => domain)
    .sort((a, b) => b.count - a.count);
  const offer = (usual: Term[], others: Term[]): Record<string, string> =>
    Object.fromEntries(Object.entries(termLinks([...usual, ...others])).slice(0, OFFERED));
  return {
    things: offer(
      things,
      commonest.filter((term) => !isActivity(term)),
    ),
    activities: offer(activities, commonest.filter(isActivity)),
  };
}

function Figures({ facts, concepts, activities, sources }: Overview['statistics']): VNode {
  const words = sources.reduce((sum, source) => sum + source.words, 0);
  const figures = { facts, things: concepts, activities, [`words, from ${count(sources.length, 'source')}`]: words };
  return (
    <ul class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <li key={label}>
          <strong>{number(value)}</strong> {label}
        </li>
      ))}
    </ul>
  );
}

export function HomeView(): VNode {
  const request = useQuery<Overview>(OVERVIEW);
  const { things, activities } = useStartingPoints(request.data);
  const cards: [title: string, about: string, examples: Record<string, string>][] = [
    ['Things', 'What they are like, their parts, places and uses, and the evidence for each fact.', things],
    ['Activities', 'Their steps in order, what they need and bring about, and how long they take.', activities],
    ['Comparisons', 'Which is bigger, heavier or faster, and which comes first.', COMPARISONS],
    ['Topic graphs', 'The phrases that go with a query in the text, for each of its readings.', TOPICS],
    ['Stories', 'A timeline, the events that went untold, and answers with their reasons.', STORIES],
    ['Your own text', 'Word senses, who did what to whom, and how the clauses are linked.', TEXTS],
  ];
  return (
    <div class="home">
      <Heading title="What goes without saying">
        <p class="lead">
          Lemons are sour, wheels are parts of bicycles, and you reach the top after you climb a mountain. Tacit learns
          such things from ordinary text, and shows its evidence.
        </p>
        <Examples label="Ask it" of={QUESTIONS} />
      </Heading>
      <Loaded request={request}>{({ statistics }) => <Figures {...statistics} />}</Loaded>
      <div class="cards">
        {cards.map(([title, about, examples]) => (
          <Card key={title} title={title}>
            <p class="muted">{about}</p>
            <Examples label="" of={examples} />
          </Card>
        ))}
      </div>
      <p class="small muted">
        For programs: <a href={addressOf('console')}>GraphQL</a> at <code>/graphql</code>, facts in bulk at{' '}
        <a href="export?format=tsv&around=lemon">/export</a>, ConceptNet’s REST routes such as{' '}
        <a href="c/en/lemon">/c/en/lemon</a>, and <a href="health">/health</a>.
      </p>
    </div>
  );
}
