/** What the benchmarks ask of a KB. */
import { isActivityId } from '../../src/core/term.js';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { activityById } from '../../src/query/activities/activity.js';
import { ACTIVITY_LISTS } from '../../src/query/activities/frame.js';
import { openKb } from '../../src/query/kb.js';
import { conceptsNamed } from '../../src/query/things/concept.js';

const SLOTS = Object.keys(ACTIVITY_LISTS);
/** Every slot of a frame, with two choices of what to ask of each entry. */
export const FRAMES = {
  names: frameQuery('name score'),
  facts: frameQuery('name score fact { id relation score support origin subject { id name } object { id name } }'),
};

function frameQuery(entry: string): string {
  const slots = SLOTS.map((slot) => `${slot} { ${entry} }`).join(' ');
  return `query ($name: String!) { activity(name: $name) { id name synonyms visuals { image } duration { seconds text } ${slots} } }`;
}

/** All its names, in a random order. */
export async function drawNames(folder?: string, seed = 1): Promise<{ activities: string[]; concepts: string[] }> {
  const kb = await openKb(folder);
  const { store } = kb;
  const activities = store.tableKeys('activities').map((id) => activityById(kb, id)?.name ?? id);
  const senses = store.subjects().filter((id) => !isActivityId(id));
  const concepts = senses.map((id) => conceptsNamed(kb, id)[0]?.name ?? id);
  await store.close();
  return { activities: shuffle(activities, seededRandom(seed)), concepts: shuffle(concepts, seededRandom(seed)) };
}
