/** What a thing has from the classes above it. It is worked out when asked for, and never stored. */
import { compareFacts, inferFrom } from '../../core/fact.js';
import { type Term } from '../../core/term.js';
import type { Relation } from '../../core/relations.js';
import { type HeritableList, heritageKey, scoreFloor } from '../../core/things.js';
import { oppositesOf } from '../../lexicon/clusters.js';
import { isAboutPeople } from '../../lexicon/decency.js';
import type { End } from '../../core/relations.js';
import type { StoredFact } from '../../store/store.js';
import { type Entry, toEntry } from '../entries.js';
import { type Kb, perGeneration } from '../kb.js';
import type { Concept } from './concept.js';

/** Where a list's facts are kept. `end` is the end at which its values stand. */
export interface ListShape {
  name: HeritableList;
  relations: readonly Relation[];
  end: End;
}

/** What a class says for and against values. */
interface Legacy {
  /** With the score that each has before it loses some for the distance. */
  passed: { fact: StoredFact; score: number }[];
  denied: Term[];
}

const STEP_DECAY = 0.98;
/** What is inherited comes to mind less readily than what is said of the thing itself. */
const INHERITED_TYPICALITY = 0.7;
/** In a large KB. Below it, a third of what is derived is wrong. */
const MIN_DERIVED_SCORE = 0.77;

/** The least score of a fact that is derived while answering. */
export const floorOf = perGeneration(({ store }) =>
  scoreFloor(10 * store.census().reduce((sum, { count }) => sum + count, 0), MIN_DERIVED_SCORE),
);

/** Denials among them. */
function storedFacts({ store }: Kb, id: string, { relations, end }: ListShape): readonly StoredFact[] {
  const adjacency = end === 'object' ? store.bySubject(id) : store.byObject(id);
  if (relations.length === 1) return adjacency.get(relations[0]);
  const facts: StoredFact[] = [];
  for (const relation of adjacency.relations) if (relations.includes(relation)) facts.push(...adjacency.get(relation));
  return facts;
}

function legacyOf(kb: Kb, synset: number, shape: ListShape): Legacy | null {
  const id = kb.lexicon.id(synset);
  const facts = storedFacts(kb, id, shape);
  const shares = (facts.length > 0 && kb.store.table('heritage', heritageKey(shape.name, id))) || {};
  const legacy: Legacy = { passed: [], denied: [] };
  for (const fact of facts) {
    const share = fact.origin === 'user' ? 1 : (shares[fact[shape.end].id] ?? 0);
    const score = Math.min(fact.score, Math.sqrt(fact.score * share));
    if (fact.negated) legacy.denied.push(fact[shape.end]);
    else if (share > 0 && score >= floorOf(kb)) legacy.passed.push({ fact, score });
  }
  return legacy.passed.length + legacy.denied.length > 0 ? legacy : null;
}

/** By list and by class. Null where a class has nothing to say. WordNet's 17,000 classes bound its size. */
const legaciesOf = perGeneration(() => new Map<HeritableList, Map<number, Legacy | null>>());

/** Gives what each class passes down in one list. */
function legacies(kb: Kb, shape: ListShape): (synset: number) => Legacy | null {
  const known = legaciesOf(kb).get(shape.name) ?? new Map<number, Legacy | null>();
  if (known.size === 0) legaciesOf(kb).set(shape.name, known);
  return (synset) => {
    let legacy = known.get(synset);
    if (legacy === undefined) {
      legacy = legacyOf(kb, synset, shape);
      known.set(synset, legacy);
    }
    return legacy;
  };
}

/** A list as it is put together. Whatever came first keeps out its own like and its opposite. */
export class GrowingList {
  readonly entries: Entry[] = [];
  /** The values that are denied, and the thing itself. */
  private readonly barred: Term[];
  private readonly ownCount: number;

  constructor(
    private readonly kb: Kb,
    private readonly concept: Concept,
    private readonly shape: ListShape,
  ) {
    this.barred = [{ id: concept.id, name: '' }];
    for (const fact of storedFacts(kb, concept.id, shape)) {
      if (fact.negated) this.barred.push(fact[shape.end]);
      else this.entries.push(toEntry(fact, shape.end));
    }
    this.ownCount = this.entries.length;
  }

  /** Adds what the thing's ancestors pass down, nearest first. A nearer denial blocks a farther fact. */
  inherit(): this {
    const { kb, concept, shape } = this;
    const legacyOfClass = legacies(kb, shape);
    let decay = 1;
    let mayInherit: boolean | undefined;
    for (const ancestor of kb.lexicon.ancestors(concept.synset)) {
      decay *= STEP_DECAY;
      const legacy = legacyOfClass(ancestor);
      if (!legacy) continue;
      // What is said of people at large is not put on any one group of them.
      mayInherit ??= shape.name === 'parts' || !isAboutPeople(kb.lexicon, concept.synset);
      if (!mayInherit) break;
      this.barred.push(...legacy.denied);
      for (const { fact, score } of legacy.passed)
        this.derive(fact, [fact], score * decay, INHERITED_TYPICALITY * fact.typicality);
    }
    return this;
  }

  /** Gives the thing the value of another thing's fact, unless something speaks against it. */
  derive(model: StoredFact, premises: readonly StoredFact[], score: number, typicality: number): void {
    const { kb, shape } = this;
    const value = model[shape.end];
    if (score < floorOf(kb) || this.isTaken(value) || this.contradicts(model)) return;
    const thing = { id: this.concept.id, name: this.concept.name };
    const [subject, object] = shape.end === 'object' ? [thing, value] : [value, thing];
    const cardinality = premises.length === 1 ? model.cardinality : undefined;
    const fact = inferFrom(premises, { subject, relation: model.relation, object, score, typicality, cardinality });
    if (!kb.store.table('retracted', fact.id)) this.entries.push(toEntry(fact, shape.end));
  }

  ranked(): Entry[] {
    const isSorted = this.entries.length === this.ownCount && this.shape.relations.length === 1;
    return isSorted ? this.entries : this.entries.sort((a, b) => compareFacts(a.fact, b.fact));
  }

  /** Lists are short, so a scan is quicker than keeping a set. */
  private isTaken({ id, name }: Term): boolean {
    const isAlike = (other: Term): boolean => other.id === id || other.name === name;
    return this.entries.some(isAlike) || this.barred.some(isAlike);
  }

  /** An ostrich is not small for being a bird, and a thing with a colour of its own takes none from its class. */
  private contradicts({ relation, object }: StoredFact): boolean {
    if (this.shape.name !== 'properties') return false;
    const { lexicon } = this.kb;
    const rivals = this.entries.filter(({ fact }) => fact.relation === relation);
    if (rivals.length === 0) return false;
    if (relation === 'hasColor') return rivals.some(({ fact }) => fact.origin !== 'inferred');
    const opposites = oppositesOf(lexicon, lexicon.byId(object.id));
    return rivals.some(({ id }) => opposites.has(lexicon.byId(id)));
  }
}
