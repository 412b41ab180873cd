/** A thing looks and feels like what it is made of: a wooden spoon is brown, and a steel one is hard. */
import { compareFacts, type Fact, inferFrom } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Relation } from '../../src/core/relations.js';
import { scoreFloor } from '../../src/core/things.js';
import { categoriesOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { isBasicColor } from '../properties/colors.js';

/** How often a material's most typical value holds of what is made of it. Paint and dye hide a colour. */
const CARRIED: Partial<Record<Relation, number>> = { hasColor: 0.6, hasTexture: 0.85, hasAppearance: 0.75 };
/** A thing with no colour of its own takes a doubtful one. */
const MIN_SCORE = { color: 0.2, other: 0.7 };
const TYPICALITY = 0.5;

export function withPropertiesOfMaterials({ facts, tables }: Knowledge, lexicon: Lexicon): Knowledge {
  /** By the id of the thing and the relation, the most typical fact. */
  const best = new Map<string, Fact>();
  for (const fact of facts) {
    const { subject, relation, object, negated } = fact;
    if (negated || !(relation === 'substanceOf' || relation in CARRIED)) continue;
    if (relation === 'hasColor' && !isBasicColor(object.name)) continue;
    const key = `${relation === 'substanceOf' ? object.id : subject.id} ${relation}`;
    const rival = best.get(key);
    if (!rival || compareFacts(fact, rival) < 0) best.set(key, fact);
  }
  const floor = scoreFloor(10 * facts.length);
  const carried = [...best.values()].flatMap((made) => {
    if (made.relation !== 'substanceOf' || !categoriesOf(lexicon).is(lexicon.byId(made.object.id), 'artifact'))
      return [];
    return Object.entries(CARRIED).flatMap(([relation, rate]) => {
      const [property, own] = [made.subject, made.object].map(({ id }) => best.get(`${id} ${relation}`));
      if (own || property?.origin !== 'mined' || property.score < floor) return [];
      const score = made.score * property.score * rate;
      if (score < MIN_SCORE[relation === 'hasColor' ? 'color' : 'other']) return [];
      const claim = { subject: made.object, relation: property.relation, object: property.object };
      return inferFrom([made, property], { ...claim, score, typicality: TYPICALITY });
    });
  });
  const ids = new Set(facts.filter(({ relation }) => relation in CARRIED).map(({ id }) => id));
  return { facts: [...facts, ...carried.filter(({ id }) => !ids.has(id))], tables };
}
