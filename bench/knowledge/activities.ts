/** Plans, durations and the slots of everyday activities. */
import type { KnowledgeBase } from '../../src/library.js';
import { dataPath, readJsonLines, readTable } from '../../train/data.js';
import { accepts, type Outcome } from './outcomes.js';
import { firstThree, judged } from './things.js';

interface Scenario {
  scenario: string;
  steps: { step_vo: string; writers: number; position: number }[];
}

interface Everyday extends Record<'tools' | 'needs' | 'effects' | 'goals', string[]> {
  name: string;
  minutes: [number, number];
  plan: { verbs: string[]; nouns: string[] }[];
}

const PLAN_STEPS = 10;
const FACTOR = 3;

async function measurePlan(kb: KnowledgeBase, { scenario: key, steps }: Scenario): Promise<Outcome[]> {
  const plan = ((await kb.activity(key))?.plan ?? []).slice(0, PLAN_STEPS).map(({ name }) => name.split(' '));
  const matched: Scenario['steps'] = [];
  const marks = plan.map((words) => {
    const step = steps
      .filter(
        (other) =>
          !matched.includes(other) &&
          other.step_vo.split(' ')[0] === words[0] &&
          words.includes(other.step_vo.split(' ').at(-1) ?? ''),
      )
      .sort((a, b) => b.writers - a.writers)[0];
    if (step) matched.push(step);
    return (step ? '+' : '') + words.join(' ');
  });
  const writers = (some: Scenario['steps']): number => some.reduce((sum, step) => sum + step.writers, 0);
  const pairs = matched.flatMap((step, at) =>
    matched.slice(at + 1).map((later) => Number(step.position < later.position)),
  );
  return [
    {
      measure: 'DeScript plans, steps right',
      key,
      hit: plan.length === 0 ? null : matched.length / plan.length,
      detail: marks.join(', '),
    },
    {
      measure: 'DeScript plans, writers covered',
      key,
      hit: plan.length === 0 ? null : writers(matched) / writers(steps),
    },
    ...pairs.map((hit) => ({ measure: 'DeScript plans, pairs in order', key, hit })),
  ];
}

async function measureEveryday(
  kb: KnowledgeBase,
  { name: key, tools, needs, effects, goals, minutes, plan }: Everyday,
): Promise<Outcome[]> {
  const frame = await kb.activity(key);
  const lists: [string, string[], { name: string }[] | undefined][] = [
    ['tools', tools, frame?.instruments],
    ['needs', needs.filter((word) => !tools.includes(word)), frame?.preconditions],
    ['effects', effects, frame?.effects],
    ['goals', goals, frame?.goals],
  ];
  const taken = frame?.duration && frame.duration.seconds / 60;
  const steps = frame?.plan.map(({ name }) => name) ?? [];
  return [
    ...lists
      .filter(([, accepted]) => accepted.length > 0)
      .map(([slot, accepted, entries]) => judged(`Everyday, ${slot}`, key, firstThree(entries), accepted)),
    {
      measure: 'Everyday, minutes',
      key,
      hit: taken ? Number(taken >= minutes[0] && taken <= minutes[1]) : null,
      detail: `${taken} <> ${minutes}`,
    },
    ...plan.map(({ verbs, nouns }) => ({
      measure: 'Everyday, key steps',
      key,
      hit: steps.length === 0 ? null : Number(steps.some((step) => accepts([step], verbs) && accepts([step], nouns))),
      detail: `${verbs} ${nouns}`,
    })),
  ];
}

export async function measureActivities(kb: KnowledgeBase): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const scenario of readJsonLines<Scenario>(dataPath('gold', 'descript-plans.jsonl')))
    outcomes.push(...(await measurePlan(kb, scenario)));
  for (const { activity: key, seconds } of readTable<'activity' | 'seconds'>(dataPath('gold', 'durations.tsv'))) {
    const duration = (await kb.activity(key))?.duration;
    const hit = duration
      ? Number(Math.abs(Math.log(duration.seconds / Number(seconds))) <= Math.log(FACTOR) + 1e-9)
      : null;
    outcomes.push({
      measure: 'Durations, within a factor of three',
      key,
      hit,
      detail: `${duration?.seconds} (${duration?.fact.origin}) <> ${seconds}`,
    });
  }
  for (const activity of readJsonLines<Everyday>(dataPath('cases', 'everyday', 'activities.jsonl')))
    outcomes.push(...(await measureEveryday(kb, activity)));
  return outcomes;
}
