/** What a thing has from the classes above it. It is worked out when asked for, and never stored. */
import { RELATION_TABLE, type Relation, valueEnd } from '../../core/relations.js';
import type { Term } from '../../core/term.js';
import { oppositesOf } from '../../lexicon/clusters.js';
import { isAboutPeople } from '../../lexicon/decency.js';
import type { StoredFact } from '../../store/store.js';
import { type Entry, toEntry } from '../entries.js';
import { bestFirst, inferEntry } from '../inference.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises } from '../kinds.js';
import type { Concept } from './concept.js';

/** How far a list is passed down. */
export interface Heredity {
  /** A list of this length takes nothing more. */
  enough: number;
  /** The share of its score that a fact keeps, and loses again for each step further up. */
  trust: number;
  step: number;
  /** Whether even a described animal takes it: a robin has a beak, whoever says so, but not every cup has a lid. */
  ofSpecies?: boolean;
}

/** A class at this depth of WordNet or above, such as "animal" or "device", has too many kinds to speak for them all. */
const TOO_GENERAL = 7;
const OF_SPECIES = { enough: 12, trust: 0.97, step: 0.99 };

/** A thing's own facts of some relations, denials among them. */
export function storedFacts({ store }: Kb, id: string, relations: readonly Relation[]): readonly StoredFact[] {
  const adjacency = RELATION_TABLE[relations[0]].holder === 'subject' ? store.bySubject(id) : store.byObject(id);
  if (relations.length === 1) return adjacency.get(relations[0]);
  return adjacency.relations.flatMap((relation) => (relations.includes(relation) ? adjacency.get(relation) : []));
}

/** An ostrich is not small for being a bird, and nothing takes the colour of its class. */
function contradicts({ lexicon }: Kb, entries: readonly Entry[], { relation, object }: StoredFact): boolean {
  if (RELATION_TABLE[relation].family !== 'property') return false;
  const opposites = oppositesOf(lexicon, lexicon.byId(object.id));
  return /^has(Color|Size|Length|Weight)$/.test(relation) || entries.some(({ id }) => opposites.has(lexicon.byId(id)));
}

/** A thing's own list, and then what its classes pass down, nearest first. A nearer denial blocks a farther fact. */
export function inherit(kb: Kb, concept: Concept, relations: readonly Relation[], heredity: Heredity): Entry[] {
  const { lexicon } = kb;
  const end = valueEnd(relations[0]);
  const own = storedFacts(kb, concept.id, relations);
  const entries = bestFirst(own.filter(({ negated }) => !negated).map((fact) => toEntry(fact, end)));
  const taken: Term[] = [concept, ...own.map((fact) => fact[end])];
  const classes = classesOf(kb, concept);
  const isSpecies = heredity.ofSpecies && classes.length > 0 && lexicon.lexname(classes[0]) === 'noun.animal';
  const { enough, trust, step } = isSpecies ? OF_SPECIES : heredity;
  // What is said of people at large is not put on any one group of them.
  if (classes.length === 0 || isAboutPeople(lexicon, classes[0])) return entries;
  const inherited: Entry[] = [];
  // What the KB's owner adds does not displace what would be inherited.
  const stated = entries.filter(({ fact }) => fact.origin !== 'user').length;
  classes.forEach((ancestor, steps) => {
    const facts = storedFacts(kb, lexicon.id(ancestor), relations);
    taken.push(...facts.filter(({ negated }) => negated).map((fact) => fact[end]));
    const isOpen = stated + inherited.length < enough && lexicon.depth(ancestor) > TOO_GENERAL;
    for (const fact of facts) {
      const { id, name } = fact[end];
      if (!(isOpen || fact.origin === 'user') || taken.some((other) => other.id === id || other.name === name))
        continue;
      const links = (): StoredFact[] => kindPremises(kb, concept, ancestor);
      const entry =
        !contradicts(kb, entries, fact) && inferEntry(kb, concept, fact, { trust: trust * step ** steps, links });
      if (!entry) continue;
      inherited.push(entry);
      taken.push(entry);
    }
  });
  return inherited.length === 0 ? entries : bestFirst([...entries, ...inherited]);
}
