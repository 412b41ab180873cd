/** What the scorer sees of a candidate. All of it comes from the holder's own statements, WordNet and word vectors. */
import { addCount, ensure } from '../../src/core/collections.js';
import type { Term } from '../../src/core/term.js';
import { dot, informativeness, vectorOfName } from '../../src/lexicon/affinity.js';
import { oppositesOf } from '../../src/lexicon/clusters.js';
import { glossWords } from '../../src/lexicon/gloss-words.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { isEveryday, usualSenses } from '../../src/lexicon/usual-senses.js';
import { isGeneral, REGISTERS } from '../mining/cues.js';
import { type Candidate, partTypesOf } from './candidates.js';
import { documentsOf, type Witness } from './statements.js';

export type Features = [name: string, value: number][];

/** A candidate is as good as its best witness, and better for all else that speaks for it. */
export interface Description {
  list: string;
  own: Features;
  witnesses: Features[];
  /** The vectors of the holder's name and the value's. */
  vectors: [Float32Array, Float32Array];
}

/** The word that says most of a term: a thing's head, an activity's verb, a state's value. */
export function keywordOf({ name, form }: Term): string {
  if (form?.kind === 'activity') return form.verb.name;
  if (form?.kind === 'state') return form.value?.name ?? (form.negated ? 'gone' : 'there');
  return form?.kind === 'quantity' ? '' : headOf(name);
}

/** The nouns in a term. */
function nounsOf({ name, form }: Term): string[] {
  if (form?.kind === 'activity') return form.arguments.map(({ term }) => headOf(term.name));
  if (form?.kind === 'state')
    return [form.holder, form.aspect === 'property' ? null : form.value].flatMap((term) =>
      term ? headOf(term.name) : [],
    );
  return [headOf(name)];
}

const topicOf = (term: Term): string => nounsOf(term).at(-1) ?? keywordOf(term);

function shapeOf({ name, form }: Term, lexicon: Lexicon): string {
  if (form?.kind === 'activity') {
    const roles = form.arguments.map(
      ({ role, term }) => role + (term.form && !isEveryday(lexicon, term.name) ? '*' : ''),
    );
    return `verb ${form.particle && 'particle '}${roles.join(' ')}`;
  }
  if (form?.kind === 'state') return `${form.aspect}${form.holder ? ' of thing' : ''}${form.negated ? ' denied' : ''}`;
  if (form?.kind === 'quantity') return 'quantity';
  return `${form ? (name.includes(' ') ? 'compound' : 'unknown') : 'sense'}${isEveryday(lexicon, name) ? ' everyday' : ''}`;
}

function describeWitness({ cue, tally }: Witness, source: string, list: string, holderClass: string): Features {
  const { rule, register } = cue;
  const each = tally.weight / tally.documents / REGISTERS[register];
  return [
    [`rule ${list} ${rule}`, 1],
    [`rule ${list} ${rule} ${register}`, 1],
    [`rule ${list} ${rule} of ${holderClass}`, 1],
    [`register ${register}`, 1],
    [`register ${list} ${register}`, 1],
    [`source ${source}`, 1],
    [`source ${source} ${register}`, 1],
    [`source ${source} ${list}`, 1],
    [`repeated ${register}`, Math.log(tally.documents)],
    [`early ${list}`, Math.log(each)],
    [`early ${register}`, Math.log(each)],
  ];
}

/** Describes the candidates of one holder, each beside the others. */
export class Describer {
  private readonly totals = new Map<string, number>();
  /** The weight that each list gives to a noun. */
  private readonly listsOfNoun = new Map<string, Map<string, number>>();
  /** The lists of which something is said under the holder's own heading. */
  private readonly titled = new Set<string>();
  /** The sum of all the values' vectors. */
  private readonly centre: Float32Array;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly all: readonly Candidate[],
    /** The share of holders, in the KB that the scorer was fitted to, whose list has a value. */
    private readonly commonness: (list: string, keyword: string) => number,
  ) {
    this.centre = new Float32Array(vectorOfName('').length);
    for (const { list, value, negated, weight, witnesses } of all) {
      addCount(this.totals, 'all', weight);
      addCount(
        ensure(this.listsOfNoun, topicOf(value.term), () => new Map()),
        list,
        weight,
      );
      if (witnesses.some(({ cue }) => cue.register === 'titled')) this.titled.add(list);
      const vector = vectorOfName(value.term.name);
      for (let at = 0; at < vector.length; at++) this.centre[at] += vector[at];
      addCount(this.totals, list, weight);
      addCount(this.totals, `${list} ${negated} ${keywordOf(value.term)}`, weight);
      for (const noun of nounsOf(value.term)) addCount(this.totals, `noun ${noun}`, weight);
    }
  }

  describe(candidate: Candidate): Description {
    const { lexicon } = this;
    const { holder, value, list, relation, negated, witnesses, weight, fits } = candidate;
    const total = (key: string): number => this.totals.get(key) ?? 0;
    const keyword = keywordOf(value.term);
    const vectors: Description['vectors'] = [vectorOfName(holder.term.name), vectorOfName(value.term.name)];
    const sources = new Set(witnesses.flatMap(({ tally }) => tally.sources));
    const general = witnesses.filter(({ cue }) => isGeneral(cue.register));
    const [holderNouns, valueNouns] = [nounsOf(holder.term), nounsOf(value.term)];
    const own: Features = [];
    const note = (name: string, amount: number | boolean = 1): void => {
      if (amount) own.push([name, Number(amount)], [`${list} ${name}`, Number(amount)]);
    };
    const lexname = (synset: number): string => (synset < 0 ? 'none' : lexicon.lexname(synset));
    const glosses = (synset: number, word: string): boolean => synset >= 0 && glossWords(lexicon)(synset).has(word);
    note(`is ${relation}`);
    note('sources', Math.log(sources.size));
    note('general documents', Math.log1p(documentsOf(general)));
    note('documents', Math.log(documentsOf(witnesses)));
    note('rules', Math.log(new Set(witnesses.map(({ cue }) => cue.rule)).size));
    note('share', Math.log(weight / total(list)) / 2);
    note('same keyword', Math.log1p(Math.max(0, total(`${list} ${negated} ${keyword}`) - weight)));
    note('same noun', Math.log1p(Math.max(0, total(`noun ${valueNouns[0]}`) - weight)) / 2);
    note('holder weight', Math.log(total('all')) / 3);
    note('holder titled', this.titled.size > 0);
    note('left out', this.titled.has(list) && !witnesses.some(({ cue }) => cue.register === 'titled'));
    note('coherence', (3 * (dot(this.centre, vectors[1]) - 1)) / (this.all.length + 2));
    note('words', Math.log(value.term.name.split(' ').length));
    for (const [other, amount] of this.listsOfNoun.get(topicOf(value.term)) ?? [])
      if (other !== list) own.push([`${list} also ${other}`, Math.log1p(amount) / 2]);
    note('disputed', Math.log1p(total(`${list} ${!negated} ${keyword}`) / weight));
    note('negated', negated);
    note('misfit', !fits);
    note('affinity', 3 * dot(...vectors));
    note('common', Math.log1p(300 * this.commonness(list, keyword)));
    note('rare word', informativeness(keyword));
    note('rare holder', informativeness(holderNouns[0] ?? keywordOf(holder.term)));
    note('holder doubt', 1 - holder.confidence);
    note('value doubt', 1 - value.confidence);
    note('in gloss', glosses(holder.synset, keyword) || valueNouns.some((noun) => glosses(holder.synset, noun)));
    note(
      'glossed by',
      holderNouns.some((noun) => glosses(value.synset, noun)),
    );
    note(
      'shares noun',
      valueNouns.some((noun) => holderNouns.includes(noun)),
    );
    note('shares keyword', keyword === keywordOf(holder.term));
    note(`holder ${shapeOf(holder.term, lexicon)}`);
    note(`value ${shapeOf(value.term, lexicon)}`);
    note(`holder in ${lexname(holder.synset)}`);
    note(`value in ${lexname(value.synset)}`);
    own.push([`${list} ${lexname(holder.synset)} ${lexname(value.synset)}`, 1], [`${list} word ${keyword}`, 1]);
    if (value.term.form && valueNouns.length > 0)
      own.push([`noun ${valueNouns[0]}`, 1], [`${list} noun ${valueNouns[0]}`, 1]);
    if (holder.term.form?.kind === 'activity') own.push([`verb ${keywordOf(holder.term)}`, 1]);
    else if (!holder.term.form) {
      note('unusual sense', holder.synset !== usualSenses(lexicon, holder.term.name)[0]?.synset);
      note('general holder', Math.max(0, 8 - lexicon.depth(holder.synset)) / 2);
    }
    if (value.synset >= 0 && !value.term.form) this.describeSense(candidate, note);
    return {
      list,
      own,
      vectors,
      witnesses: witnesses.flatMap((witness) =>
        witness.tally.sources.map((source) => describeWitness(witness, source, list, lexname(holder.synset))),
      ),
    };
  }

  private describeSense(
    { holder, value, list, relation, weight }: Candidate,
    note: (name: string, amount?: number | boolean) => void,
  ): void {
    const { lexicon } = this;
    if (list === 'property') {
      const opposites = oppositesOf(lexicon, value.synset);
      const rivals = this.all.filter(
        (other) =>
          !other.negated && (relation === 'hasColor' ? other.relation === relation : opposites.has(other.value.synset)),
      );
      note(
        relation === 'hasColor' ? 'other color' : 'opposite',
        Math.log1p(Math.max(0, ...rivals.map((other) => other.weight)) / weight),
      );
      return;
    }
    note('general value', Math.max(0, 7 - lexicon.depth(value.synset)) / 2);
    if (holder.synset < 0 || holder.term.form?.kind === 'activity') return;
    note('kindred', lexicon.isA(holder.synset, value.synset) || lexicon.isA(value.synset, holder.synset));
    if (list !== 'physicalPartOf') return;
    const types = partTypesOf(lexicon);
    note('known part', types.isKnownPart(value.synset));
    note('linked', types.linked(holder.synset, value.synset, 'partHolonym'));
    note('unremarkable', types.isUnremarkable(value.synset));
  }
}
