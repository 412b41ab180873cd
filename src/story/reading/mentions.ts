// What each noun phrase or pronoun may refer to.
import { wordSet } from '../../core/collections.js';
import { TacitError } from '../../core/errors.js';
import { CERTAIN_GENDER } from '../../language/references/nouns.js';
import { CASE, PERSON, type Pronoun, pronounOf } from '../../language/references/pronouns.js';
import type { Token } from '../../language/sentence.js';
import { isKind } from '../knowledge/sorts.js';
import { type Entity, isActor, type Sort } from '../knowledge/world.js';
import { type Cast, NEW } from './cast.js';
import { describedBy, portionOf } from './naming.js';
import { readingsOfPronoun } from './pronouns.js';
import type { Line } from './text.js';
import { numberOf } from './times.js';

/** One entity, or several for "they". */
export interface Referent {
  entities: Entity[];
  probability: number;
}

const SOMEONE = wordSet('someone somebody anyone anybody nobody');
const SOMETHING = wordSet('something anything nothing');
const PRO_FORMS = wordSet(
  'this that these those who whom which what whoever whatever one both all some any either neither none another there',
);
const EVERYONE = wordSet('everyone everybody everything');
const SPEAKERS = new Map<number, string>([
  [PERSON.I, 'I'],
  [PERSON.we, 'we'],
  [PERSON.you, 'you'],
]);
/** A pronoun that is this surely somebody's tells their gender. */
const SURE = 0.9;
const WHOLES = wordSet('all rest both');

export const sure = (...entities: Entity[]): Referent[] => [{ entities, probability: 1 }];

export class Mentions {
  /** The subjects of the last clause that had any. */
  subjects: Entity[] = [];
  /** The last subjects that were several. */
  group: Entity[] = [];
  /** What one gets off when the story does not say. */
  vehicle?: Entity;
  /** The last thing that was handled. */
  object?: Entity;
  /** What "there" means. */
  place?: Entity;
  /** Where one comes back to. */
  left?: Entity;
  private readonly known = new Map<Line, Map<number, Referent[]>>();

  constructor(
    readonly cast: Cast,
    /** The text that antecedents point into: the story, or the question at hand. */
    public lines: readonly Line[],
    /** The names that the user has given for some pronouns. */
    private readonly rulings: ReadonlyMap<Token, string[]>,
  ) {}

  /** Best first. `subject` is the clause's, whose home is meant by "home". */
  of(line: Line, word: number, subject?: Entity): Referent[] {
    const known = this.known.get(line) ?? new Map<number, Referent[]>();
    this.known.set(line, known);
    if (!known.has(word)) {
      // Antecedents may run in a circle.
      known.set(word, []);
      known.set(word, this.resolve(line, word, subject));
    }
    return known.get(word) as Referent[];
  }

  /** Resolves all that a sentence mentions, whether or not the theory has a use for it. */
  readAll(line: Line): void {
    line.tokens.forEach(({ upos, deprel, ner, lemma }, word) => {
      const isEmpty = ner.endsWith('TIME') || (lemma === 'it' && !line.references.some(({ token }) => token === word));
      if (/^(NOUN|PROPN|PRON)$/.test(upos) && !/^(compound|flat|fixed|expl|nmod:desc)/.test(deprel) && !isEmpty)
        this.of(line, word);
    });
  }

  /** Puts first the referents that the whole story has borne out. */
  settle(picks: ReadonlyMap<Referent[], Entity[]> = new Map()): void {
    for (const [referents, picked] of picks)
      referents.sort((a, b) => Number(b.entities === picked) - Number(a.entities === picked));
  }

  /** All that a word may stand for, best first. It resolves nothing anew. */
  referentsAt(line: Line, word: number): Referent[] {
    return this.known.get(line)?.get(word) ?? [];
  }

  /** What a word was last taken to stand for. */
  entitiesAt(line: Line, word: number): Entity[] {
    return this.referentsAt(line, word)[0]?.entities ?? [];
  }

  /** What a pronoun of the third person was found to refer to, best first. Empty for any other word. */
  ofResolvedPronoun(line: Line, word: number): Referent[] {
    const pronoun = pronounOf(line.tokens[word]);
    return (pronoun && !SPEAKERS.has(pronoun.person) && this.known.get(line)?.get(word)) || [];
  }

  private resolve(line: Line, word: number, subject?: Entity): Referent[] {
    const { tree, tokens } = line;
    const { lemma, upos } = tokens[word];
    const ruling = this.rulings.get(tokens[word]);
    if (ruling) return sure(...ruling.map((name) => this.called(name)));
    const pronoun = pronounOf(tokens[word]);
    if (pronoun) return this.ofPronoun(line, word, pronoun);
    if (EVERYONE.has(lemma)) return [];
    const described = describedBy(line, word);
    const [twin] = described < 0 ? [] : (this.of(line, described)[0]?.entities ?? []);
    if (twin) {
      const entity = this.cast.describe(twin, line, word);
      this.known.get(line)?.set(described, sure(entity));
      return sure(entity);
    }
    const portion = this.portion(line, word);
    if (portion) return sure(portion);
    if (SOMEONE.has(lemma) || SOMETHING.has(lemma))
      return sure(
        this.anonymous(lemma, SOMEONE.has(lemma) ? 'person' : 'thing', this.cast.asking || !lemma.startsWith('some')),
      );
    // "Bought a new one."
    const kind = lemma === 'one' && !this.cast.asking && tree.hasWord(word, NEW) && this.object;
    if (kind) {
      const fresh = { label: `the ${kind.name}`, words: new Set([kind.name]), owner: undefined, count: 1 };
      return sure(this.cast.add({ ...kind, ...fresh }));
    }
    // The tagger takes some short names for pronouns.
    if (
      /^(PRON|DET|NUM)$/.test(upos) &&
      (PRO_FORMS.has(lemma) || upos === 'NUM' || !/^\p{Lu}/u.test(tokens[word].form))
    )
      return [];
    const whole = tree
      .children(word, 'nmod')
      .find(
        (each) =>
          tokens[each].deprel === 'nmod:poss' || (tree.marking(each, 'case') === 'of' && tree.child(each, 'det') >= 0),
      );
    // Roses that are "at home" are in the last home that was spoken of.
    const dweller = lemma === 'home' && subject && isActor(subject) ? subject : undefined;
    const owner = whole === undefined ? dweller : this.of(line, whole)[0]?.entities[0];
    const entity = this.cast.find(line, word, owner);
    const [alias] = tree.children(word, 'appos').filter((each) => describedBy(line, each) === word);
    if (alias === undefined) return sure(entity);
    this.known.get(line)?.set(word, sure(entity));
    return this.of(line, alias).length > 0 ? this.of(line, alias) : sure(entity);
  }

  /** "A cup of tea" is both the cup and the tea. "Some of the pizza" is not the pizza, and "all of it" is. */
  private portion(line: Line, word: number): Entity | undefined {
    const { cast } = this;
    const { lemma, upos } = line.tokens[word];
    const inner = portionOf(line, word);
    if (inner < 0) return undefined;
    const isDefinite =
      line.tokens[inner].upos === 'PRON' ||
      line.tree.dependents[inner].some((each) => /^(det|nmod:poss)$/.test(line.tokens[each].deprel));
    const substance = line.tokens[inner].lemma;
    let measure = upos === 'NOUN' && !WHOLES.has(lemma) ? cast.find(line, word) : undefined;
    // "Lots of ladders … lots of pigs".
    if (measure?.portion && !measure.words.has(substance))
      measure = cast.add({
        ...measure,
        label: `the ${line.tokens[word].form}`,
        words: new Set([lemma]),
        portion: undefined,
      });
    const portion = measure && isKind(cast.lexicon, measure, 'container.n.01', 'tableware.n.01') ? 'vessel' : 'piece';
    if (measure && !isDefinite) {
      if (cast.asking) return cast.latest(({ words }) => words.has(substance)) ?? measure;
      const label = `${measure.label} of ${line.tokens[inner].form}`;
      if (!measure.portion) Object.assign(measure, { portion, sort: 'thing', label });
      measure.words.add(substance);
      this.known.get(line)?.set(inner, sure(measure));
      return measure;
    }
    const [whole] = this.of(line, inner)[0]?.entities ?? [];
    if (!whole || WHOLES.has(lemma)) return whole;
    const label = `${measure?.label ?? lemma} of ${whole.label}`;
    if (measure) return measure.portion ? measure : Object.assign(measure, { portion, label, sort: whole.sort });
    const count = numberOf(lemma) ?? (whole.count === 1 ? 1 : undefined);
    return cast.add({ ...whole, label, count, portion, words: new Set([whole.name]), qualifiers: [whole.name] });
  }

  /** What a user means by "Eva" or "the red box". The story may not have named it yet: "Before she left, Eva ate." */
  private called(name: string): Entity {
    const label = name.toLowerCase();
    const words = label.replace(/^(the|an?) /, '').split(/\s+/);
    const known =
      this.cast.latest((entity) => entity.label.toLowerCase() === label) ??
      this.cast.latest((entity) => words.every((word) => entity.words.has(word)));
    if (known) return this.cast.touch(known);
    for (const line of this.lines) {
      const word = line.tokens.findIndex(
        ({ form, upos }) => form.toLowerCase() === words.at(-1) && /^(NOUN|PROPN)$/.test(upos),
      );
      const [referent] = word < 0 ? [] : this.of(line, word);
      if (referent) return referent.entities[0];
    }
    throw new TacitError('BAD_INPUT', `A pronoun is said to mean "${name}", but the story has no such thing or person`);
  }

  private anonymous(name: string, sort: Sort, indefinite: boolean): Entity {
    return this.cast.add({
      name,
      label: name,
      sort,
      synset: -1,
      named: !indefinite,
      words: new Set([name.toLowerCase()]),
      count: 1,
      indefinite,
    });
  }

  /** In a quotation, "I" and "you" are whoever speaks and is spoken to. Elsewhere "I" tells the story. */
  private ofSpeaker(line: Line, word: number, speaker: string): Referent[] {
    const called = (name: string): Entity | undefined => this.cast.latest(({ words }) => words.has(name.toLowerCase()));
    if (line.quoted[word]) {
      const [antecedent] = line.references.find(({ token }) => token === word)?.antecedents ?? [];
      const named = antecedent ? this.of(this.lines[antecedent.sentence], antecedent.token) : [];
      return named.length > 0 ? named.slice(0, 1) : sure(this.anonymous('speaker', 'person', false));
    }
    const teller = speaker === 'we' && called('I');
    return sure(called(speaker) ?? this.anonymous(speaker, 'person', false), ...(teller ? [teller] : []));
  }

  private ofPronoun(line: Line, word: number, { person, case: form }: Pronoun): Referent[] {
    const speaker = SPEAKERS.get(person);
    if (speaker) return this.ofSpeaker(line, word, speaker);
    const { deprel, head } = line.tokens[word];
    const isHuman = person === PERSON.he || person === PERSON.she;
    // In "she paid him", whoever "him" must be is not "she".
    const object =
      isHuman && deprel === 'nsubj' ? line.tree.children(head, 'obj').concat(line.tree.children(head, 'iobj')) : [];
    for (const other of object) if (/^(him|her)$/.test(line.tokens[other].form)) this.of(line, other);
    const readings = readingsOfPronoun(this, line, word, person);
    if (this.cast.asking) return readings;
    // A story may begin "She opened the door".
    if (readings.length === 0 && isHuman && form !== CASE.reflexive)
      readings.push(...sure(this.anonymous(person === PERSON.he ? 'he' : 'she', 'person', false)));
    if (isHuman && readings[0]?.probability > SURE)
      readings[0].entities[0].gender = person === PERSON.he ? CERTAIN_GENDER : -CERTAIN_GENDER;
    for (const entity of readings[0]?.entities ?? []) this.cast.touch(entity);
    return readings;
  }
}
