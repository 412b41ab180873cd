/** What a thing has from the classes above it. It is worked out when asked for, and never stored. */
import { compareFacts, factId, inferFrom, type Term } from '../../core/fact.js';
import type { Relation } from '../../core/relations.js';
import { type HeritableList, heritageKey, scoreFloor } from '../../core/things.js';
import { oppositesOf } from '../../lexicon/clusters.js';
import { isAboutPeople } from '../../lexicon/decency.js';
import { RecentCache } from '../../store/recent.js';
import type { End } from '../../store/records.js';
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
  passed: { fact: StoredFact; share: number }[];
  denied: Term[];
}

const STEP_DECAY = 0.98;
/** What is inherited comes to mind less readily than what is said of the thing itself. */
const INHERITED_TYPICALITY = 0.7;
/** In a large KB. Below it, a third of what is derived is wrong. */
const MIN_DERIVED_SCORE = 0.77;
const REMEMBERED_CLASSES = 50_000;

/** The least score of a fact that is derived while answering. */
const floorOf = perGeneration(({ store }) =>
  scoreFloor(10 * store.census().reduce((sum, { count }) => sum + count, 0), MIN_DERIVED_SCORE),
);

/** Denials among them. */
export function storedFacts({ store }: Kb, id: string, { relations, end }: ListShape): StoredFact[] {
  const adjacency = end === 'object' ? store.bySubject(id) : store.byObject(id);
  const held = adjacency.relations.filter((relation) => relations.includes(relation));
  return held.flatMap((relation) => adjacency.get(relation));
}

const legaciesOf = perGeneration(() => new RecentCache<string, Legacy>(REMEMBERED_CLASSES));

function legacyOf(kb: Kb, synset: number, shape: ListShape): Legacy {
  const key = `${shape.name}${synset}`;
  const known = legaciesOf(kb).get(key);
  if (known) return known;
  const id = kb.lexicon.id(synset);
  const shares = kb.store.table('heritage', heritageKey(shape.name, id)) ?? {};
  const legacy: Legacy = { passed: [], denied: [] };
  for (const fact of storedFacts(kb, id, shape)) {
    const share = fact.origin === 'user' ? 1 : shares[fact[shape.end].id];
    if (fact.negated) legacy.denied.push(fact[shape.end]);
    else if (share) legacy.passed.push({ fact, share });
  }
  return legaciesOf(kb).set(key, legacy);
}

/** A list as it is put together. Whatever came first keeps out its own like and its opposite. */
export class GrowingList {
  readonly entries: Entry[] = [];
  /** The ids and names of the values that are listed or denied. */
  private readonly taken = new Set<string>();
  private ownCount = 0;

  constructor(
    private readonly kb: Kb,
    private readonly concept: Concept,
    private readonly shape: ListShape,
  ) {
    this.taken.add(concept.id);
    for (const fact of storedFacts(kb, concept.id, shape)) {
      this.take(fact[shape.end]);
      if (!fact.negated) this.ownCount = this.entries.push(toEntry(fact, shape.end));
    }
  }

  /** Adds what the thing's ancestors pass down, nearest first. A nearer denial blocks a farther fact. */
  inherit(): this {
    const { kb, concept, shape } = this;
    // What is said of people at large is not put on any one group of them.
    if (shape.name !== 'parts' && isAboutPeople(kb.lexicon, concept.synset)) return this;
    kb.lexicon.ancestors(concept.synset).forEach((ancestor, step) => {
      const { passed, denied } = legacyOf(kb, ancestor, shape);
      for (const term of denied) this.take(term);
      for (const { fact, share } of passed) {
        const score = Math.min(fact.score, Math.sqrt(fact.score * share)) * STEP_DECAY ** (step + 1);
        this.derive(fact, [fact], score, INHERITED_TYPICALITY * fact.typicality);
      }
    });
    return this;
  }

  /** Gives the thing the value of another thing's fact, unless something speaks against it. */
  derive(model: StoredFact, premises: readonly StoredFact[], score: number, typicality: number): void {
    const { kb, shape } = this;
    const value = model[shape.end];
    if (score < floorOf(kb) || this.taken.has(value.id) || this.taken.has(value.name) || this.contradicts(model))
      return;
    const thing = { id: this.concept.id, name: this.concept.name };
    const [subject, object] = shape.end === 'object' ? [thing, value] : [value, thing];
    const claim = { subject, relation: model.relation, object, dimension: null, negated: false };
    if (kb.store.table('retracted', factId(claim))) return;
    const cardinality = premises.length === 1 ? model.cardinality : undefined;
    this.take(value);
    this.entries.push(toEntry(inferFrom(premises, { ...claim, score, typicality, cardinality }), shape.end));
  }

  ranked(): Entry[] {
    const isSorted = this.entries.length === this.ownCount && this.shape.relations.length === 1;
    return isSorted ? this.entries : this.entries.sort((a, b) => compareFacts(a.fact, b.fact));
  }

  private take({ id, name }: Term): void {
    this.taken.add(id).add(name);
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
