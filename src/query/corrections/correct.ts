/** Lays the owner's corrections over a KB. Later lines overrule earlier ones. */
import { recordOf } from '../../core/activity.js';
import { ensure } from '../../core/collections.js';
import { type Claim, type Fact, factId, makeFact } from '../../core/fact.js';
import { type End, RELATION_TABLE, type Relation, valueEnd } from '../../core/relations.js';
import { coinedTerm, isActivityId, isCoinedId, kindOf, type Term } from '../../core/term.js';
import { dimensionNamed } from '../../lexicon/dimensions.js';
import { listSources } from '../../store/generation.js';
import type { Amendments } from '../../store/overlay.js';
import type { StoredFact } from '../../store/store.js';
import { resolveActivity } from '../activities/activity.js';
import { activityFrame, conceptFrame } from '../frames.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';
import { suggest } from '../suggest.js';
import { compare } from '../things/compare.js';
import { conceptOfTerm, conceptsNamed } from '../things/concept.js';
import { aboutLine, type ClaimLine, type Correction, type Line, refuse, type SenseLine } from './lines.js';
import { type Named, termNamed } from './terms.js';

/** A line's claim, in all the meanings of its names. */
type Pattern = Omit<Claim, End> & Record<End, Named>;

const ENDS = ['subject', 'object'] as const;
/** Looking for the nearest name is slow, and a file that coins more than this is not mistyped. */
const MAX_SUGGESTED = 20;

const bare = (id: string): Term => ({ id, name: '' });

function idsOf(pattern: Pattern): string[] {
  return pattern.subject.ids.flatMap((subject) =>
    pattern.object.ids.map((object) => factId({ ...pattern, subject: bare(subject), object: bare(object) })),
  );
}

class Corrector {
  private readonly facts = new Map<string, Fact | null>();
  /** By holder and relation. */
  private readonly added = new Map<string, Fact[]>();
  private readonly tables = {
    senses: new Map<string, string>(),
    activities: new Map<string, unknown>(),
    retracted: new Map<string, true | null>(),
  };
  private readonly coined = new Map<string, Term>();
  private readonly announced = new Set<string>();
  /** Retractions of nothing that is stored, which may yet stop an inference. */
  private readonly idle: [Line, Pattern][] = [];
  readonly notes: [Line, string][] = [];
  private kb: Kb;

  constructor(
    private readonly plain: Kb,
    corrections: readonly Correction[],
  ) {
    this.kb = plain;
    for (const line of corrections) if (line.sign === '=') this.setSense(line);
    this.kb = this.corrected();
    const claims = corrections.filter((line) => line.sign !== '=');
    for (const line of claims) if (line.sign === '+' && line.relation === 'isA' && !line.negated) this.place(line);
    for (const line of claims) line.sign === '+' ? this.add(line) : this.retract(line);
    this.retractOrphans();
    const unretracted = this.corrected(['senses', 'activities']);
    for (const [line, pattern] of this.idle)
      if (!isInferred(unretracted, pattern)) this.notes.push([line, 'changes nothing: the KB has no such fact']);
  }

  corrected(names = Object.keys(this.tables) as (keyof Corrector['tables'])[]): Kb {
    const { store } = this.plain;
    const amendments: Amendments = {
      facts: [...this.facts],
      tables: Object.fromEntries(names.map((name) => [name, [...this.tables[name]]])),
      sources: listSources(
        [...this.facts.values()].filter((fact) => fact !== null),
        store.summary.sources,
      ),
    };
    return { ...this.plain, store: store.amended(amendments) };
  }

  private setSense(line: SenseLine): void {
    const senses = conceptsNamed(this.kb, line.word, ['n']);
    const synset = this.kb.lexicon.byId(line.sense);
    const sense = senses.find((concept) => concept.synset === synset && synset >= 0);
    const choices = senses.length > 0 ? `. Its senses are: ${senses.map(({ id }) => id).join(', ')}` : '';
    if (!sense) refuse(line, `${line.sense} is no sense of the noun "${line.word}"${choices}`);
    this.tables.senses.set(sense.name, sense.id);
  }

  private read(line: ClaimLine): Pattern | End {
    const { relation, negated } = line;
    const dimension = line.dimension && dimensionNamed(this.kb.lexicon, line.dimension.toLowerCase());
    const [subject, object] = ENDS.map((end) => termNamed(this.kb, line[end], end, { relation, dimension }));
    return !subject ? 'subject' : !object ? 'object' : { subject, relation, object, dimension, negated };
  }

  /** Puts a coined term under the class that a line gives it, before any line uses the term. */
  private place(line: ClaimLine): void {
    const pattern = this.read(line);
    if (typeof pattern === 'string') return;
    const [{ term, coined }, kind] = [pattern.subject, pattern.object.term];
    const under = kind.form?.kind === 'coined' ? kind.form.under : kind.id;
    if (coined.length > 0 && kindOf(kind.id) === 'thing') this.coined.set(term.id, coinedTerm(term.name, under));
  }

  private announce(line: Line, { id, name }: Term): void {
    if (this.announced.has(id)) return;
    this.announced.add(id);
    const near = this.announced.size > MAX_SUGGESTED ? [] : suggest(this.plain, name, 3);
    const other = near.find((term) => term.id !== id && isActivityId(term.id) === isActivityId(id));
    const hint = other ? `. The nearest known name is "${other.name}"` : '';
    const kind = isActivityId(id) ? 'activity' : isCoinedId(id) ? 'term' : undefined;
    const news = kind ? `coins the ${kind} "${name}"` : `takes "${name}" for the proper name ${id}`;
    this.notes.push([line, news + hint]);
  }

  /** The facts that make a claim now. `spelling` also matches a value that no reader could name. */
  private matching(pattern: Pattern, spelling = ''): StoredFact[] {
    const { relation, dimension, negated } = pattern;
    const { holder } = RELATION_TABLE[relation];
    const end = valueEnd(relation);
    const { ids, term, isExact } = pattern[end];
    const isValue = ({ id, name }: Term): boolean =>
      ids.includes(id) || (!isExact && (name === term.name || name === spelling));
    return pattern[holder].ids
      .flatMap((id) => [
        ...this.plain.store[holder === 'subject' ? 'bySubject' : 'byObject'](id)
          .get(relation)
          .filter((fact) => !this.facts.has(fact.id)),
        ...this.addedTo(id, relation).filter((fact) => this.facts.get(fact.id) === fact),
      ])
      .filter((fact) => fact.negated === negated && fact.dimension === dimension && isValue(fact[end]));
  }

  private addedTo(holder: string, relation: Relation): Fact[] {
    return ensure(this.added, `${holder} ${relation}`, () => []);
  }

  private remove(facts: readonly StoredFact[]): void {
    for (const { id } of facts) this.facts.set(id, null);
  }

  private add(line: ClaimLine): void {
    const pattern = this.read(line);
    if (typeof pattern === 'string') {
      const kinds = RELATION_TABLE[line.relation][pattern === 'subject' ? 'domain' : 'range'].join(' or ');
      refuse(line, `"${line[pattern]}" is no ${kinds} that can be the ${pattern} of ${line.relation}`);
    }
    const { relation, dimension, negated } = pattern;
    const { holder } = RELATION_TABLE[relation];
    const [subject, object] = ENDS.map((end) => this.coined.get(pattern[end].term.id) ?? pattern[end].term);
    const ends = { subject, object };
    // The KB's own sense of the value is kept, so that a list does not have one word twice.
    const twin = this.matching(pattern).find((fact) => fact[holder].id === ends[holder].id);
    if (twin && this.facts.get(twin.id)) {
      this.notes.push([line, 'changes nothing: an earlier line says the same']);
      return;
    }
    if (twin) ends[valueEnd(relation)] = twin[valueEnd(relation)];
    if (ends.subject.id === ends.object.id) refuse(line, `both its names mean ${subject.id}`);
    this.remove(this.matching({ ...pattern, negated: !negated }));
    if (relation === 'exceeds' && !negated)
      this.remove(this.matching({ ...pattern, subject: pattern.object, object: pattern.subject }));
    const fact = makeFact({
      ...ends,
      relation,
      dimension,
      negated,
      score: 1,
      origin: 'user',
      support: 1,
      evidence: [{ source: line.source, document: `line ${line.number}`, text: line.text }],
      cardinality: twin?.cardinality,
      visible: twin?.visible,
      position: twin?.position,
    });
    this.facts.set(fact.id, fact);
    this.addedTo(fact[holder].id, relation).push(fact);
    for (const id of [fact.id, ...idsOf(pattern)]) this.tables.retracted.set(id, null);
    for (const term of ENDS.flatMap((end) => pattern[end].coined)) this.announce(line, term);
    this.keepSense(pattern[holder]);
    const record = this.plain.store.table('activities', subject.id) ? undefined : recordOf(subject, 1);
    if (record) this.tables.activities.set(subject.id, record);
  }

  /** A name goes on opening the sense that was corrected, though the facts that made it the likeliest may be gone. */
  private keepSense({ term, isExact }: Named): void {
    if (!isExact && kindOf(term.id) === 'thing' && !isCoinedId(term.id)) this.tables.senses.set(term.name, term.id);
  }

  private retract(line: ClaimLine): void {
    const { holder } = RELATION_TABLE[line.relation];
    const end = valueEnd(line.relation);
    const spelling = normalizeName(line[end]);
    let pattern = this.read(line);
    if (pattern === end) {
      const named = termNamed(this.kb, line[holder], holder, line);
      const unread: Named = { term: bare(line[end]), ids: [line[end]], isExact: false, coined: [] };
      if (named) pattern = { ...line, subject: unread, object: unread, [holder]: named };
    }
    if (typeof pattern === 'string') {
      this.notes.push([line, `changes nothing: "${line[pattern]}" cannot be the ${pattern} of ${line.relation}`]);
      return;
    }
    const facts = this.matching(pattern, spelling);
    if (facts.length === 0) this.idle.push([line, pattern]);
    this.remove(facts);
    for (const id of [...facts.map((fact) => fact.id), ...idsOf(pattern)]) this.tables.retracted.set(id, true);
    this.keepSense(pattern[holder]);
  }

  /** Takes away what was inferred from retracted facts alone. Only a KB that stores inferences need be searched. */
  private retractOrphans(): void {
    const { store } = this.plain;
    const isGone = (id: string): boolean => this.facts.get(id) === null;
    if (![...this.facts.keys()].some(isGone) || !store.census().some(({ origin }) => origin === 'inferred')) return;
    const inferred = store.subjects().flatMap((id) => {
      const facts = store.bySubject(id);
      return facts.relations
        .flatMap((relation) => facts.get(relation))
        .filter(({ origin, premises }) => origin === 'inferred' && premises.length > 0);
    });
    const orphans = (): StoredFact[] =>
      inferred.filter(({ id, premises }) => premises.every(isGone) && !this.facts.has(id));
    for (let lost = orphans(); lost.length > 0; lost = orphans()) this.remove(lost);
  }
}

/** Whether a query would give a fact that is not stored. */
function isInferred(kb: Kb, pattern: Pattern): boolean {
  const { relation, subject, object, dimension } = pattern;
  if (relation === 'exceeds') return compare(kb, subject.term.id, object.term.id, dimension ?? '').verdict === 'MORE';
  const ids = new Set(idsOf(pattern));
  return pattern[RELATION_TABLE[relation].holder].ids.some((id) => {
    const [concept, activity] = isActivityId(id)
      ? [null, resolveActivity(kb, id)]
      : [conceptOfTerm(kb, bare(id)), null];
    const frame = concept ? conceptFrame(kb, concept) : activity && activityFrame(kb, activity);
    return Object.values(frame ?? {})
      .flat()
      .some((entry) => ids.has(entry?.fact?.id));
  });
}

/** `warn` hears of each line that changes nothing, and of each term that is coined. */
export function correct(kb: Kb, corrections: readonly Correction[], warn: (message: string) => void): Kb {
  const corrector = new Corrector(kb, corrections);
  const notes = corrector.notes.sort(([a], [b]) => (a.path === b.path ? a.number - b.number : 0));
  for (const [line, note] of notes) warn(aboutLine(line, `"${line.text}" ${note}`));
  return corrector.corrected();
}
