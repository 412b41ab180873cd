import { groupBy } from '../../core/collections.js';
import { PART_RELATIONS, PROPERTY_RELATIONS, type Relation } from '../../core/relations.js';
import { basicMaterialOf } from '../../lexicon/materials.js';
import { type Entry, objectsOf } from '../entries.js';
import { bestFirst, inferEntry, remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { kindFact, synsetOfTerm } from '../kinds.js';
import type { Concept } from './concept.js';
import { type Heredity, inherit, storedFacts } from './inheritance.js';

type List = (kb: Kb, concept: Concept) => Entry[];

const HEREDITY = {
  properties: { enough: 1, trust: 0.8, step: 0.85 },
  parts: { enough: 2, trust: 0.9, step: 0.88, ofSpecies: true },
  members: { enough: 1, trust: 0.8, step: 0.8 },
  materials: { enough: 1, trust: 0.85, step: 0.85 },
  locations: { enough: 1, trust: 0.85, step: 0.88 },
  uses: { enough: 1, trust: 0.88, step: 0.88 },
  abilities: { enough: 1, trust: 0.85, step: 0.92 },
} satisfies Record<string, Heredity>;

const inheriting = (slot: keyof typeof HEREDITY, ...relations: Relation[]): List =>
  remembered(slot, (kb, concept) => inherit(kb, concept, relations, HEREDITY[slot]));

/** What is made of steel is made of metal. */
function materialsOf(kb: Kb, concept: Concept): Entry[] {
  const entries = inherit(kb, concept, ['substanceOf'], HEREDITY.materials);
  const denied = storedFacts(kb, concept.id, ['substanceOf']).map(({ subject }) => subject);
  for (const { fact } of entries.filter((entry) => entry.fact.origin !== 'inferred')) {
    const synset = synsetOfTerm(kb, fact.subject);
    const basic = synset < 0 ? undefined : basicMaterialOf(kb.lexicon, synset);
    if (!basic || [...entries, ...denied].some(({ name }) => name === basic.name)) continue;
    const links = () =>
      kb.lexicon.isA(synset, basic.synset) && !fact.subject.form ? [kindFact(kb, fact.subject, basic.synset)] : [];
    const entry = inferEntry(kb, concept, fact, {
      trust: 1,
      links,
      value: { id: kb.lexicon.id(basic.synset), name: basic.name },
    });
    if (entry) entries.push({ ...entry, fact: { ...entry.fact, typicality: Math.max(0.01, fact.typicality - 0.02) } });
  }
  return bestFirst(entries);
}

/** A book is in a library in two senses of the word, which are listed as one. */
function wholesOf(kb: Kb, { id }: Concept): Entry[] {
  return [...groupBy(objectsOf(kb, id, PART_RELATIONS), ({ name }) => name).values()].map(([best]) => best);
}

/** What is known of a thing, list by list, best first. GraphQL, the library and `show` all present this table. */
export const CONCEPT_LISTS = {
  uses: inheriting('uses', 'usedFor'),
  locations: inheriting('locations', 'atLocation'),
  properties: inheriting('properties', ...PROPERTY_RELATIONS),
  parts: inheriting('parts', 'physicalPartOf'),
  wholes: remembered('wholes', wholesOf),
  members: inheriting('members', 'memberOf'),
  materials: remembered('materials', materialsOf),
  abilities: inheriting('abilities', 'capableOf'),
  measures: (kb, { id }) => objectsOf(kb, id, ['hasMeasure']),
} satisfies Record<string, List>;
