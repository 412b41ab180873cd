/** From the statements of one group to candidate facts: senses are chosen, and evidence is pooled over synonyms. */
import { addCount, ensure, groupBy, maxBy } from '../../src/core/collections.js';
import { RELATION_TABLE, type Relation } from '../../src/core/relations.js';
import { middleOf, quantityTerm, type Unit } from '../../src/core/term.js';
import { activityName } from '../../src/lexicon/activity-phrase.js';
import { categoriesOf, perLexicon } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { isGeneral, type List } from '../mining/cues.js';
import { type NounType, nounTypes } from '../mining/noun-types.js';
import { type Phrase, readPhrase } from '../mining/phrases.js';
import { isClearWitness } from './clear.js';
import { PartTypes } from './part-types.js';
import { beside, priorOf, propagate } from './senses.js';
import { AGREEMENT, SELECTION, SENSES } from './settings.js';
import { contextOf, type Statement, type Witness } from './statements.js';
import { Terms, type Typed } from './terms.js';

export interface Candidate {
  holder: Typed;
  list: List;
  relation: Relation;
  value: Typed;
  negated: boolean;
  dimension: string | null;
  witnesses: Witness[];
  weight: number;
  /** Whether the value is of the type that the relation expects. */
  fits: boolean;
}

const VALUE_TYPES: Partial<Record<List, NounType>> = {
  atLocation: 'whereabouts',
  hasLocation: 'site',
  hasTime: 'time',
  hasAgent: 'agent',
  hasInstrument: 'instrument',
  hasParticipant: 'concrete',
  exceeds: 'concrete',
};
const UNITS: Record<string, Unit> = { size: 'm', weight: 'kg', speed: 'km/h' };

export const partTypesOf = perLexicon((lexicon) => new PartTypes(lexicon));

/** The words of a phrase, for comparing it with senses. */
function wordsOf(phrase: Phrase): string {
  if (phrase.kind === 'word') return phrase.word.replace(/\..*/, '');
  return phrase.kind === 'activity'
    ? activityName(phrase)
    : phrase.kind === 'state'
      ? `${phrase.holder} ${phrase.value}`
      : '';
}

/** Amounts are never said in the same words, so those that agree with the best attested are pooled. */
function pooledAmounts(statements: readonly Statement[]): Statement {
  const amounts = statements.map((statement) => ({
    statement,
    ...(readPhrase(statement.value) as { low: number; high: number }),
  }));
  const agreeing = (one: (typeof amounts)[number]): typeof amounts =>
    amounts.filter((other) => Math.abs(Math.log(middleOf(other) / middleOf(one))) <= Math.log(AGREEMENT));
  const weightOf = (some: typeof amounts): number => some.reduce((sum, { statement }) => sum + statement.weight, 0);
  const kept = agreeing(
    maxBy(amounts, (one) => weightOf(agreeing(one)) + one.statement.weight) as (typeof amounts)[number],
  );
  const [low, high] = [Math.min(...kept.map((one) => one.low)), Math.max(...kept.map((one) => one.high))];
  return {
    ...statements[0],
    value: `#${low}|${high}`,
    witnesses: kept.flatMap(({ statement }) => statement.witnesses),
    weight: weightOf(kept),
  };
}

export class Candidates {
  private readonly terms: Terms;

  constructor(private readonly lexicon: Lexicon) {
    this.terms = new Terms(lexicon);
  }

  /** By the id of their holder. */
  of(statements: readonly Statement[]): Map<string, Candidate[]> {
    const weights = new Map<string, number>();
    const keyOf = ({ list, value, negated, dimension }: Statement): string =>
      `${list}\t${value[0] === '#' ? '' : value}\t${negated}\t${dimension}`;
    for (const statement of statements) addCount(weights, keyOf(statement), statement.weight);
    const weighty = statements.filter(
      (statement) =>
        (weights.get(keyOf(statement)) as number) >= SELECTION.leastWeight || statement.witnesses.some(isClearWitness),
    );
    const held = [...groupBy(weighty, ({ holder }) => holder)].flatMap(([key, own]) =>
      this.holders(readPhrase(key), own),
    );
    const found = new Map<string, Candidate[]>();
    for (const [id, own] of groupBy(held, ({ holder }) => holder.term.id)) {
      const { holder } =
        maxBy(groupBy(own, (item) => item.holder.term.name).values(), (named) =>
          named.reduce((sum, { statement }) => sum + statement.weight, 0),
        )?.[0] ?? own[0];
      const pooled = new Map<string, Candidate>();
      for (const alike of groupBy(own, ({ statement }) => keyOf(statement)).values()) {
        const all = alike.map(({ statement }) => statement);
        const statement =
          all[0].value[0] === '#'
            ? pooledAmounts(all)
            : {
                ...all[0],
                witnesses: all.flatMap(({ witnesses }) => witnesses),
                weight: all.reduce((sum, { weight }) => sum + weight, 0),
              };
        const confidence = Math.max(...alike.map((item) => item.holder.confidence));
        const candidate = this.candidate({ ...holder, confidence }, statement);
        if (!candidate || candidate.value.term.id === id || candidate.value.term.name === holder.term.name) continue;
        const { relation, value, negated, dimension } = candidate;
        const twin = ensure(pooled, `${relation} ${value.term.id} ${negated} ${dimension}`, () => candidate);
        if (twin === candidate) continue;
        if (candidate.weight > twin.weight) twin.value = value;
        twin.witnesses.push(...candidate.witnesses);
        twin.weight += candidate.weight;
      }
      found.set(id, [...pooled.values()]);
    }
    return found;
  }

  /** The sense of a noun in each statement about it. */
  private sensesOf(word: string, statements: readonly Statement[], isThing: boolean): Typed[] {
    const { lexicon, terms } = this;
    if (terms.isCoined(word))
      return new Array(statements.length).fill(
        terms.coined(
          word,
          contextOf(
            statements.flatMap(({ witnesses }) => witnesses),
            'subjectSenses',
          ),
        ),
      );
    const nodes = statements.map(({ witnesses, value, list, weight }) => {
      const other = wordsOf(readPhrase(value));
      const fit = (synset: number): number =>
        !isThing || categoriesOf(lexicon).is(synset, list === 'memberOf' ? 'group' : 'concrete') ? 1 : 0.2;
      return {
        seed: beside(lexicon, priorOf(lexicon, word, 'n', contextOf(witnesses, 'subjectSenses')), other, fit),
        value: other,
        weight,
      };
    });
    return propagate(nodes).map((sense) => terms.sense(word, sense));
  }

  private holders(phrase: Phrase, statements: readonly Statement[]): { holder: Typed; statement: Statement }[] {
    if (phrase.kind === 'word')
      return this.sensesOf(phrase.word, statements, true).map((holder, at) => ({ holder, statement: statements[at] }));
    if (phrase.kind !== 'activity') return [];
    const context = contextOf(
      statements.flatMap(({ witnesses }) => witnesses),
      'subjectSenses',
    );
    const objects = phrase.object === '' ? [] : this.sensesOf(phrase.object, statements, false);
    const bySense = [...groupBy(statements.keys(), (at) => objects[at]?.term.id).values()];
    const weightOf = (some: number[]): number => some.reduce((sum, at) => sum + statements[at].weight, 0);
    const [main, ...others] = bySense.sort((a, b) => weightOf(b) - weightOf(a));
    // "Take bow" has a second meaning only where text is sure of it, and it is another kind of thing.
    const isApart = (some: number[]): boolean =>
      this.lexicon.lexname(objects[some[0]].synset) !== this.lexicon.lexname(objects[main[0]].synset) &&
      weightOf(some) >= weightOf(main) / 3 &&
      [main, some].every((side) =>
        side.some(
          (at) => objects[at].confidence === 1 && statements[at].witnesses.some(({ cue }) => isGeneral(cue.register)),
        ),
      );
    const apart = others.filter(isApart);
    return [[...main, ...others.filter((some) => !apart.includes(some)).flat()], ...apart].flatMap((some, rank) => {
      const holder = this.terms.activity(phrase, context, objects[some[0]]?.term, rank > 0);
      return holder ? some.map((at) => ({ holder, statement: statements[at] })) : [];
    });
  }

  private fitOf(list: List, holder: Typed, witnesses: readonly Witness[]): (synset: number) => boolean {
    const types = partTypesOf(this.lexicon);
    const type = VALUE_TYPES[list];
    if (type) return nounTypes(this.lexicon)[type];
    if (holder.synset < 0) return () => true;
    if (list === 'physicalPartOf') return (part) => types.allowsPart(holder.synset, part);
    if (list === 'memberOf') return (member) => types.allowsMember(holder.synset, member);
    const isExplicit = witnesses.some(({ cue }) => cue.rule !== 'B A');
    return list === 'substanceOf'
      ? (material) => types.allowsMaterial(holder.synset, material, isExplicit)
      : () => true;
  }

  private candidate(holder: Typed, statement: Statement): Candidate | undefined {
    const { terms, lexicon } = this;
    const { negated, dimension, witnesses, weight } = statement;
    const list = statement.list as List;
    const phrase = readPhrase(statement.value);
    const context = contextOf(witnesses, 'objectSenses');
    const make = (value: Typed | undefined, relation = list as Relation, fits = true): Candidate | undefined =>
      value && { holder, list, relation, value, negated, dimension, witnesses, weight, fits };
    if (
      list !== 'property' &&
      !RELATION_TABLE[list][RELATION_TABLE[list].holder === 'subject' ? 'domain' : 'range'].includes(
        holder.term.form?.kind === 'activity' ? 'activity' : 'thing',
      )
    )
      return undefined;
    if (phrase.kind === 'activity') return make(terms.activity(phrase, context));
    if (phrase.kind === 'state') return make(terms.state(phrase, context, holder.term.name));
    if (phrase.kind === 'quantity')
      return make({
        term: quantityTerm(phrase.low, phrase.high, UNITS[dimension ?? ''] ?? 's'),
        synset: -1,
        confidence: 1,
      });
    if (list === 'property') {
      const value = terms.property(
        phrase.word,
        context,
        holder,
        witnesses.map(({ cue }) => cue.note),
      );
      return make(value, value?.relation);
    }
    const fits = this.fitOf(list, holder, witnesses);
    const isFood = holder.synset >= 0 && categoriesOf(lexicon).is(holder.synset, 'food');
    const pointer = list === 'physicalPartOf' ? 'partHolonym' : undefined;
    const fit = (synset: number): number =>
      (fits(synset) ? 1 : SENSES.misfit) *
      (list === 'substanceOf' && lexicon.lexname(synset) === 'noun.substance' && !isFood ? SENSES.substance : 1) *
      (pointer && holder.synset >= 0 ? partTypesOf(lexicon).affinity(holder.synset, synset, pointer) : 1);
    const value = terms.thing(phrase.word, context, holder.term.name, fit);
    const isFitting = value.synset < 0 || fits(value.synset);
    // What a person has, or who is had, is seldom a part.
    const isLiving = [holder, value].some(({ synset }) => synset >= 0 && categoriesOf(lexicon).is(synset, 'person'));
    return list === 'physicalPartOf' && isLiving && !isFitting ? undefined : make(value, list, isFitting);
  }
}
