/** Turns phrases into terms, by giving each of their words a sense. */
import { maxBy } from '../../src/core/collections.js';
import type { PropertyRelation } from '../../src/core/relations.js';
import { coinedTerm, stateTerm, type Term } from '../../src/core/term.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import { type ActivityParts, isPrevented } from '../../src/lexicon/activity-phrase.js';
import { composeActivity } from '../../src/lexicon/activity-terms.js';
import { categoriesOf } from '../../src/lexicon/categories.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { admits, DOMAINS } from '../../src/lexicon/property-domains.js';
import { rangesOf } from '../../src/lexicon/property-ranges.js';
import { classOfCoinage, usualSenses } from '../../src/lexicon/usual-senses.js';
import type { StateWords } from '../mining/phrases.js';
import { beside, priorOf } from './senses.js';
import { SENSES } from './settings.js';

type Context = readonly WeightedSense[];

/** A term, with the sense that says what kind of thing it is: a coined term's class, an activity's verb. -1 for none. */
export interface Typed {
  term: Term;
  synset: number;
  /** How sure the choice of that sense was. */
  confidence: number;
}

/** What an activity can be like. */
const OF_ACTIVITIES: ReadonlySet<PropertyRelation> = new Set([
  'hasQuality',
  'evokesEmotion',
  'hasSound',
  'hasMotion',
  'hasState',
  'hasStrength',
]);
const anything = (): number => 1;

export class Terms {
  constructor(private readonly lexicon: Lexicon) {}

  isCoined(word: string): boolean {
    return !this.lexicon.has(word, 'n') && this.lexicon.byId(word) < 0;
  }

  /** A sense under a word, or under its first lemma if the word is its id. */
  sense(word: string, { synset, probability }: WeightedSense): Typed {
    const name = this.lexicon.byId(word) === synset ? this.lexicon.lemmas(synset)[0] : word;
    return { term: { id: this.lexicon.id(synset), name }, synset, confidence: probability };
  }

  /** It lies under the class that everyday text gives it, or else under the sense that its head had. */
  coined(word: string, context: Context): Typed {
    const { lexicon } = this;
    const heads = usualSenses(lexicon, headOf(word));
    const read = maxBy(
      context.filter(({ synset }) => lexicon.pos(synset) === 'n'),
      ({ probability }) => probability,
    );
    const isSure = read !== undefined && read.probability > 0.99 && lexicon.id(read.synset) !== 'artifact.n.01';
    const synset =
      classOfCoinage(lexicon, word) ??
      (isSure ? read.synset : priorOf(lexicon, heads.length > 0 ? headOf(word) : '', 'n', context)[0]?.synset) ??
      -1;
    return { term: coinedTerm(word, synset < 0 ? null : lexicon.id(synset)), synset, confidence: 1 };
  }

  /** `other` names the other end of the fact, and `fit` says how well a sense suits the relation. */
  thing(word: string, context: Context, other = '', fit: (synset: number) => number = anything): Typed {
    if (this.isCoined(word)) return this.coined(word, context);
    return this.sense(word, beside(this.lexicon, priorOf(this.lexicon, word, 'n', context), other, fit)[0]);
  }

  /** The adjective's sense that can describe the holder, with the relation that it then expresses. */
  property(
    word: string,
    context: Context,
    holder: Typed,
    attributes: readonly string[],
  ): (Typed & { relation: PropertyRelation }) | undefined {
    const { lexicon } = this;
    const categories = categoriesOf(lexicon);
    const isActivity = holder.term.form?.kind === 'activity';
    const senses = priorOf(lexicon, word, 'a', context).flatMap(({ synset, probability }) => {
      const range = rangesOf(lexicon).get(synset);
      if (!range) return [];
      const { relation } = range;
      if (
        isActivity ? !OF_ACTIVITIES.has(relation) : holder.synset >= 0 && !admits(categories, relation, holder.synset)
      )
        return [];
      const is = (mask: number): boolean => !isActivity && holder.synset >= 0 && categories.any(holder.synset, mask);
      const lift =
        (attributes.includes(DOMAINS[relation].attribute ?? '-') ? SENSES.named : 1) *
        (is(DOMAINS[relation].favoured ?? 0) ? SENSES.favoured : 1) *
        (relation === 'hasTaste' && holder.synset >= 0 && categories.is(holder.synset, 'seasoning')
          ? SENSES.seasoning
          : 1);
      return { synset, relation, probability, weight: probability * range.confidence * lift };
    });
    const best = maxBy(senses, ({ weight }) => weight);
    return best && { ...this.sense(word, best), relation: best.relation };
  }

  /** `object` is the sense of the object, if that has been chosen already. */
  activity(parts: ActivityParts, context: Context, object?: Term, distinct = false): Typed | undefined {
    const { verb, link, preposition = '', oblique } = parts;
    const head = this.word(verb, 'v', context, `${verb} ${link}`);
    const theme = parts.object === '' ? undefined : (object ?? this.thing(parts.object, context, verb).term);
    const end =
      oblique &&
      (preposition && !isPrevented(parts)
        ? this.thing(oblique, context, parts.object)
        : this.condition(oblique, context));
    if (!head || (oblique && !end)) return undefined;
    return {
      ...head,
      term: composeActivity(
        this.lexicon,
        parts,
        { verb: head.term, object: theme, oblique: end ? end.term : undefined },
        distinct,
      ),
    };
  }

  state(
    { aspect, holder, preposition, value, negated }: StateWords,
    context: Context,
    other: string,
  ): Typed | undefined {
    const bearer = holder === '' ? null : this.thing(holder, context, other).term;
    const held =
      aspect === 'change'
        ? this.word(value, 'v', context)
        : aspect === 'property'
          ? this.condition(value, context)
          : value === ''
            ? null
            : this.thing(value, context, other);
    if (held === undefined) return undefined;
    const term = stateTerm({ aspect, holder: bearer, preposition, value: held?.term ?? null, negated });
    return { term, synset: held?.synset ?? -1, confidence: held?.confidence ?? 1 };
  }

  /** An adjective, or else a participle under its verb's sense: "switched on". */
  private condition(word: string, context: Context): Typed | undefined {
    if (this.lexicon.has(word, 'a')) return this.word(word, 'a', context);
    const verb = this.word(this.lexicon.baseForms(word.split(' ')[0], 'v')[0] ?? '', 'v', context);
    return verb && { ...verb, term: { id: verb.term.id, name: word } };
  }

  /** `phrasal` is the entry that the tagger may have read instead: "turn off". */
  private word(word: string, pos: Pos, context: Context, phrasal = ''): Typed | undefined {
    const isPhrasal = context.some(({ synset }) => this.lexicon.senses(phrasal, pos).includes(synset));
    const [best] = priorOf(this.lexicon, isPhrasal ? phrasal : word, pos, context);
    return best && this.sense(word, best);
  }
}
