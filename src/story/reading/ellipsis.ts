// The place that a clause leaves out, since the story has just named it.
import { wordSet } from '../../core/collections.js';
import type { Clause } from '../../language/clause.js';
import { type Entity, isFixed } from '../knowledge/world.js';
import type { Frame } from './frames.js';
import { type Mentions, sure } from './mentions.js';
import type { Line } from './text.js';

type Parts = Pick<Frame, 'particle' | 'object' | 'phrases'>;

const STEPPING = wordSet('get step jump climb hop');
const WALKING = wordSet('come go walk run rush hurry');
const BACK = wordSet('back');

function elidedPlace(
  { vehicle, object: container, place, left }: Mentions,
  { tree }: Line,
  { verb, predicate }: Clause,
  { particle, object, phrases }: Parts,
): Entity | undefined {
  // "Put the doll inside."
  if (object.length > 0) return particle === 'inside' && container !== object[0][0].entities[0] ? container : undefined;
  // "She got off in Lier."
  if (STEPPING.has(verb) && /^(on|off|in|out)$/.test(particle)) return vehicle;
  if (phrases.length > 0) return undefined;
  if (STEPPING.has(verb) && particle === 'down') return place?.preposition === 'on' ? place : undefined;
  if (verb === 'return' || (WALKING.has(verb) && tree.hasWord(predicate, BACK))) return left;
  return WALKING.has(verb) && /^in(side)?$/.test(particle) && place && isFixed(place) ? place : undefined;
}

export function elidedPhrases(mentions: Mentions, line: Line, clause: Clause, parts: Parts): Frame['phrases'] {
  const { particle, phrases } = parts;
  const isNamed = phrases.some(
    ({ filler }) => !isFixed(filler[0][0].entities[0]) || phrases[0].preposition === 'out of',
  );
  const entity = isNamed ? undefined : elidedPlace(mentions, line, clause, parts);
  const preposition = particle === 'out' ? 'out' : /^(off|down)$/.test(particle) ? 'off' : 'into';
  return entity ? [{ preposition, filler: [sure(entity)], fronted: false, bare: false }] : [];
}
