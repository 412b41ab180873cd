/** Times stories of growing length, once warm. Usage: node dist/bench/story-speed.js [--kb DIR | --no-kb] [--only 10,200] [--orderly] */
import { seededRandom } from '../src/learn/random.js';
import { readStory } from '../src/story/story.js';
import { cpuSecondsSince } from './speed.js';
import { flags, kb } from './stories/options.js';

const PEOPLE = 'Anna Ben Clara David Emma Frank Grace Henry Irene Jack'.split(' ');
const PLACES = 'kitchen garden library station park bakery cellar museum office church garage hospital'.split(' ');
const THINGS = 'key book cup hat ball lamp spoon coin pen towel hammer candle bottle camera ring scarf'.split(' ');
const CONTAINERS = 'box basket drawer cupboard suitcase'.split(' ');
const QUESTIONS = [
  'Where is the key?',
  'Who has the book?',
  'Anna is in the garden.',
  'Was the box opened?',
  'Did Ben go to the park?',
];
const ROUNDS = 5;

/** The sentences are drawn with no regard to each other, so that many need untold events. */
function jumbledStory(length: number): string {
  const random = seededRandom(length);
  const pick = (words: string[]): string => words[Math.floor(random() * words.length)];
  const sentence = (): string => {
    const person = pick(PEOPLE);
    return `${person} ${pick([
      `walked to the ${pick(PLACES)}`,
      `entered the ${pick(PLACES)}`,
      `picked up the ${pick(THINGS)}`,
      `put the ${pick(THINGS)} in the ${pick(CONTAINERS)}`,
      `gave the ${pick(THINGS)} to ${pick(PEOPLE.filter((other) => other !== person))}`,
      `opened the ${pick(CONTAINERS)}`,
      'sat down',
    ])}.`;
  };
  return Array.from({ length }, sentence).join(' ');
}

/** Everybody walks about with a thing of their own, and nothing untold is needed. */
function orderlyStory(length: number): string {
  const random = seededRandom(length);
  const sentence = (_: unknown, at: number): string => {
    const who = at % PEOPLE.length;
    const place = PLACES[Math.floor(random() * PLACES.length)];
    const acts = [`picked up the ${THINGS[who]}`, `walked to the ${place}`, `put down the ${THINGS[who]}`];
    return `${PEOPLE[who]} ${acts[Math.floor(at / PEOPLE.length) % acts.length]}.`;
  };
  return Array.from({ length }, sentence).join(' ');
}

const storyOf = flags.orderly ? orderlyStory : jumbledStory;
await readStory(storyOf(20), { questions: QUESTIONS }, kb);
for (const length of (flags.only ?? '10,200,500').split(',').map(Number)) {
  const rounds = length > 100 ? 1 : ROUNDS;
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  let untold = 0;
  for (let round = 0; round < rounds; round++) {
    const { timeline } = await readStory(storyOf(length), { questions: QUESTIONS, timeout: 120 }, kb);
    untold = timeline.filter(({ sentence }) => sentence === null).length;
  }
  const seconds = (milliseconds: number): string => (milliseconds / 1000 / rounds).toFixed(2);
  console.log(
    `${length} sentences, ${untold} untold events: ${seconds(1000 * cpuSecondsSince(cpu))} s of CPU, ${seconds(performance.now() - start)} s in all`,
  );
}
await kb?.store.close();
