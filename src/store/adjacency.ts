/**
 * All the facts at one end of a term, as one short value. It is a run of numbers: for each relation, its code
 * and the length of its rows, then the rows, best first. LevelDB hands strings over faster than buffers,
 * so a number is written in ASCII: six bits to a character, with the seventh saying that more follow.
 */
import { type Fact, factId } from '../core/fact.js';
import { RELATION_TABLE, type Relation, relationOfCode } from '../core/relations.js';
import { type Term, termOf } from '../core/term.js';
import { type Dictionary, DictionaryWriter } from './dictionary.js';
import { perObject } from './recent.js';
import { HUNDREDTHS, type StoredFact, splitFactId, toHundredths } from './records.js';

const DIGIT = 0x40;
const NOTHING: readonly never[] = Object.freeze([]);
const NO_TERM: Term = { id: '', name: '' };

/** The fields that take few values between them. `infix` is the middle of the fact's id. */
type Kind = Pick<Fact, 'dimension' | 'negated' | 'origin' | 'cardinality' | 'visible' | 'position' | 'rule'> & {
  infix: string;
};

const keyOfTerm = perObject((term: Term) => `t${JSON.stringify(termOf(term))}`);

function writeNumbers(values: readonly number[]): string {
  const digits: number[] = [];
  for (let value of values) {
    for (; value >= DIGIT; value = Math.floor(value / DIGIT)) digits.push(DIGIT + (value % DIGIT));
    digits.push(value);
  }
  return String.fromCharCode(...digits);
}

export function writeRow(fact: Fact, dictionary: DictionaryWriter): string {
  const { relation, dimension, negated, origin, cardinality, visible, position, rule, sources, premises } = fact;
  const term = (end: Term): number => dictionary.number(keyOfTerm(end), () => termOf(end));
  const kind = (): Kind => {
    const infix = factId({ subject: NO_TERM, relation, object: NO_TERM, dimension, negated });
    return { infix, dimension, negated, origin, cardinality, visible, position, rule };
  };
  const row = [
    term(fact.subject),
    term(fact.object),
    dictionary.number(
      `k${relation} ${dimension} ${negated} ${origin} ${cardinality} ${visible} ${position} ${rule}`,
      kind,
    ),
    toHundredths(fact.score),
    toHundredths(fact.typicality),
    fact.support,
    dictionary.number(`s${sources.join('\0')}`, () => sources),
    premises.length,
  ];
  for (const premise of premises)
    for (const piece of splitFactId(premise)) row.push(dictionary.number(`p${piece}`, () => piece));
  return writeNumbers(row);
}

export function writeAdjacency(groups: [Relation, Fact[]][], rowOf: (fact: Fact) => string): string {
  return groups
    .map(([relation, facts]) => {
      const rows = facts.map(rowOf).join('');
      return writeNumbers([RELATION_TABLE[relation].code, rows.length]) + rows;
    })
    .join('');
}

/** A term's facts at one of their ends, negated ones included. Each relation's are decoded when first asked for. */
export class Adjacency {
  /** Those that have facts, in code-unit order. */
  readonly relations: Relation[] = [];
  /** For each relation, where its length is written, or else its facts. */
  private readonly groups: (number | StoredFact[])[] = [];
  private position = 0;

  constructor(
    private readonly value: string,
    private readonly dictionary: Pick<Dictionary, 'at'>,
  ) {
    while (this.position < value.length) {
      this.relations.push(relationOfCode(this.number()));
      this.groups.push(this.position);
      this.position = this.endOfGroup();
    }
  }

  /** Best first. */
  get(relation: Relation): readonly StoredFact[] {
    const index = this.relations.indexOf(relation);
    if (index < 0) return NOTHING;
    const group = this.groups[index];
    if (typeof group !== 'number') return group;
    const facts = this.readGroup(group, relation, Infinity);
    this.groups[index] = facts;
    return facts;
  }

  /** The best few, without decoding the rest: a term such as "person" has tens of thousands. */
  head(relation: Relation, count: number): readonly StoredFact[] {
    const group = this.groups[this.relations.indexOf(relation)] ?? NOTHING;
    return typeof group === 'number' ? this.readGroup(group, relation, count) : group.slice(0, count);
  }

  /** For an overlay, before any reader has seen the facts. */
  replace(relation: Relation, facts: StoredFact[]): void {
    const index = this.relations.filter((other) => other < relation).length;
    const known = Number(this.relations[index] === relation);
    this.relations.splice(index, known, ...(facts.length > 0 ? [relation] : []));
    this.groups.splice(index, known, ...(facts.length > 0 ? [facts] : []));
  }

  private number(): number {
    let digit = this.value.charCodeAt(this.position++);
    let number = digit & (DIGIT - 1);
    for (let scale = DIGIT; digit >= DIGIT; scale *= DIGIT) {
      digit = this.value.charCodeAt(this.position++);
      number += (digit & (DIGIT - 1)) * scale;
    }
    return number;
  }

  private entry<Entry>(): Entry {
    return this.dictionary.at(this.number());
  }

  private endOfGroup(): number {
    const length = this.number();
    return this.position + length;
  }

  private readGroup(start: number, relation: Relation, count: number): StoredFact[] {
    this.position = start;
    const end = this.endOfGroup();
    const facts = count > 0 ? [this.readRow(relation)] : [];
    while (this.position < end && facts.length < count) facts.push(this.readRow(relation));
    return facts;
  }

  private readRow(relation: Relation): StoredFact {
    const subject = this.entry<Term>();
    const object = this.entry<Term>();
    const kind = this.entry<Kind>();
    const fact: StoredFact = {
      id: subject.id + kind.infix + object.id,
      subject,
      relation,
      object,
      dimension: kind.dimension,
      negated: kind.negated,
      score: this.number() / HUNDREDTHS,
      typicality: this.number() / HUNDREDTHS,
      support: this.number(),
      origin: kind.origin,
      sources: this.entry(),
      premises: this.readPremises(),
    };
    if (kind.cardinality !== undefined) fact.cardinality = kind.cardinality;
    if (kind.visible !== undefined) fact.visible = kind.visible;
    if (kind.position !== undefined) fact.position = kind.position;
    if (kind.rule !== undefined) fact.rule = kind.rule;
    return fact;
  }

  private readPremises(): string[] {
    const premises = new Array<string>(this.number());
    for (let at = 0; at < premises.length; at++) premises[at] = this.entry<string>() + this.entry() + this.entry();
    return premises;
  }
}

/** Facts of one relation as a store would give them back, field for field. */
export function asStored(relation: Relation, facts: Fact[]): readonly StoredFact[] {
  if (facts.length === 0) return NOTHING;
  const dictionary = new DictionaryWriter();
  const value = writeAdjacency([[relation, facts]], (fact) => writeRow(fact, dictionary));
  return new Adjacency(value, dictionary).get(relation);
}
