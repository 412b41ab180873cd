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
/** A thing with no likelier colour takes any. Other values need this score. */
const MIN_SCORE = 0.65;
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
  const floor = scoreFloor(facts.length);
  const superseded = new Set<Fact | undefined>();
  const carried = [...best.values()].flatMap((made) => {
    if (made.relation !== 'substanceOf' || !categoriesOf(lexicon).is(lexicon.byId(made.object.id), 'artifact'))
      return [];
    return Object.entries(CARRIED).flatMap(([relation, rate]) => {
      const [property, own] = [made.subject, made.object].map(({ id }) => best.get(`${id} ${relation}`));
      if (property?.origin !== 'mined') return [];
      const score = made.score * property.score * rate;
      if (relation === 'hasColor' ? score <= (own?.score ?? 0) : own || score < MIN_SCORE) return [];
      // A colour below the floor was only the best guess.
      if (own && (own.origin === 'inferred' || own.score < floor)) superseded.add(own);
      const claim = { subject: made.object, relation: property.relation, object: property.object };
      return inferFrom([made, property], { ...claim, score, typicality: TYPICALITY });
    });
  });
  const ids = new Set(facts.flatMap((fact) => (superseded.has(fact) ? [] : fact.id)));
  return {
    facts: [...facts.filter((fact) => !superseded.has(fact)), ...carried.filter(({ id }) => !ids.has(id))],
    tables,
  };
}
