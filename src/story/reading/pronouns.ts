// What a pronoun of the third person may refer to: all that agrees with it and was named not long before.
import { CERTAIN_GENDER } from '../../language/references/nouns.js';
import { PERSON } from '../../language/references/pronouns.js';
import { type Entity, isActor, isFixed } from '../knowledge/world.js';
import type { Mentions, Referent } from './mentions.js';
import type { Line } from './text.js';

/** A story tends to go on with its last subject as subject, and with the last thing handled as object. */
const SAME_ROLE = 4;
/** What a fitting entity is given when the resolver passed it over. */
const NEAREST = 0.05;
const MAX_REFERENTS = 4;
/** As a share of the best referent's probability. */
const LAST_RESORT = 0.03;
/** Whoever was named in this many sentences before is still in mind. */
const IN_MIND = 2;
/** A name is taken for a man's or a woman's if its log-odds are this far from even. */
const CLEAR_GENDER = 2;
const SPEAKING = /^(I|we|you|speaker)$/;

const keyOf = ({ entities }: Referent): string => entities.map(({ id }) => id).join();

/** The log-odds that an entity is of a pronoun's gender. */
const oddsOf = ({ gender = 0 }: Entity, person: number): number =>
  person === PERSON.he ? gender : person === PERSON.she ? -gender : 0;

function agrees(entities: Entity[], person: number): boolean {
  const [first] = entities;
  if (person === PERSON.they) return entities.length > 1 || first.count !== 1 || first.indefinite === true;
  if (entities.length > 1 || first.count !== 1 || SPEAKING.test(first.name)) return false;
  if (person === PERSON.it) return first.sort !== 'person';
  return isActor(first) && oddsOf(first, person) > -CERTAIN_GENDER;
}

function antecedentsOf(mentions: Mentions, line: Line, word: number, person: number): Referent[] {
  const found = line.references.find(({ token }) => token === word)?.antecedents ?? [];
  return found.flatMap(({ sentence, token, probability }) => {
    const source = mentions.lines[sentence];
    const { tree, tokens } = source;
    const members =
      person === PERSON.they
        ? tree.children(token, 'conj').filter((each) => /^(NOUN|PROPN|PRON)$/.test(tokens[each].upos))
        : [];
    const rest = members.flatMap((member) => mentions.of(source, member)[0]?.entities ?? []);
    return mentions.of(source, token).map((referent) => ({
      entities: [...referent.entities, ...rest],
      probability: probability * referent.probability,
    }));
  });
}

/** What the resolver may have passed over. */
function fallbacksOf({ cast, subjects, group }: Mentions, line: Line, person: number): Entity[][] {
  const fitting = cast.recent.filter((entity) => agrees([entity], person) && entity.sort !== 'abstract');
  const inMind = fitting.filter((entity) => cast.lastNamed(entity) >= line.number - IN_MIND && !isFixed(entity));
  const nearest = fitting.findLast((entity) => !isFixed(entity) && oddsOf(entity, person) > -CLEAR_GENDER);
  const things = person === PERSON.it ? fitting.filter(({ sort }) => sort === 'thing') : [];
  const rivals = new Set([...things.slice(-MAX_REFERENTS), ...(person === PERSON.they ? [] : inMind)]);
  const people = person === PERSON.they ? cast.recent.filter(isActor).slice(-2) : [];
  return [subjects, group, nearest ? [nearest] : people, ...[...rivals].map((rival) => [rival])];
}

/** Best first. */
export function readingsOfPronoun(mentions: Mentions, line: Line, word: number, person: number): Referent[] {
  const { deprel } = line.tokens[word];
  const handled = mentions.object && deprel === 'obj' ? [mentions.object] : [];
  const isSubject = deprel.startsWith('nsubj') && person !== PERSON.it;
  const parallel = keyOf({ entities: isSubject ? mentions.subjects : handled, probability: 1 });
  const merged = new Map<string, Referent>();
  for (const referent of [
    ...antecedentsOf(mentions, line, word, person),
    ...[handled, ...fallbacksOf(mentions, line, person)].map((entities) => ({ entities, probability: NEAREST })),
  ]) {
    if (referent.entities.length === 0 || !agrees(referent.entities, person)) continue;
    const key = keyOf(referent);
    const continues = !mentions.cast.asking && key === parallel;
    const fit = 1 / (1 + Math.exp(-2 * oddsOf(referent.entities[0], person)));
    const probability = referent.probability * fit * (continues ? SAME_ROLE : 1) + (merged.get(key)?.probability ?? 0);
    merged.set(key, { ...referent, probability });
  }
  const ranked = [...merged.values()].sort((a, b) => b.probability - a.probability);
  const plausible = ranked.filter(({ entities }) => oddsOf(entities[0], person) > -CLEAR_GENDER);
  const best = (plausible.length > 0 ? plausible : ranked.slice(0, 1))
    .slice(0, MAX_REFERENTS)
    .map((each, _, [first]) => ({ ...each, probability: Math.max(each.probability, LAST_RESORT * first.probability) }));
  const total = best.reduce((sum, { probability }) => sum + probability, 0);
  return best.map(({ entities, probability }) => ({ entities, probability: probability / total }));
}
