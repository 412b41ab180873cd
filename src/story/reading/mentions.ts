// What each noun phrase or pronoun may refer to.
import { wordSet } from '../../core/collections.js';
import { TacitError } from '../../core/errors.js';
import { CASE, PERSON, type Pronoun, pronounOf } from '../../language/references/pronouns.js';
import type { Token } from '../../language/sentence.js';
import { type Entity, isActor, isFixed, type Sort } from '../knowledge/world.js';
import { type Cast, NEW } from './cast.js';
import { type Line, NotUnderstood } from './text.js';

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
const QUANTIFIERS = wordSet('every each everyone everybody everything most');
const SAME = wordSet('same different');
const SPEAKERS = new Map<number, string>([
  [PERSON.I, 'I'],
  [PERSON.we, 'we'],
  [PERSON.you, 'you'],
]);
/** A story tends to go on with its last subject as subject, and with the last thing handled as object. */
const SAME_ROLE = 4;
/** What the nearest fitting entity is given when the resolver passed it over. */
const NEAREST = 0.05;
const MAX_REFERENTS = 4;
/** As shares of the best referent's probability. */
const RIVAL = 0.1;
const LAST_RESORT = 0.03;

export const sure = (...entities: Entity[]): Referent[] => [{ entities, probability: 1 }];
const keyOf = ({ entities }: Referent): string => entities.map(({ id }) => id).join();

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
  private readonly genders = new Map<Entity, number>();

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
    if (QUANTIFIERS.has(lemma) || tree.hasWord(word, QUANTIFIERS))
      throw new NotUnderstood('it speaks of all of a kind');
    if (lemma === 'place' && tree.hasWord(word, SAME)) throw new NotUnderstood('it is a comparison');
    if (SOMEONE.has(lemma) || SOMETHING.has(lemma))
      return sure(
        this.anonymous(lemma, SOMEONE.has(lemma) ? 'person' : 'thing', this.cast.asking || !lemma.startsWith('some')),
      );
    // "Bought a new one."
    if (lemma === 'one' && this.object && !this.cast.asking && tree.hasWord(word, NEW))
      return sure(this.cast.add({ ...this.object, words: new Set([this.object.name]), owner: undefined, count: 1 }));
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
    // "Tom, the baker".
    for (const each of this.cast.asking ? [] : tree.children(word, 'appos'))
      entity.words.add(tokens[each].lemma.toLowerCase());
    return sure(entity);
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

  private agrees(entities: Entity[], person: number): boolean {
    const [first] = entities;
    if (person === PERSON.they) return entities.length > 1 || first.count !== 1 || first.indefinite === true;
    if (entities.length > 1) return false;
    if (person === PERSON.it) return first.sort !== 'person';
    return isActor(first) && (this.genders.get(first) ?? person) === person;
  }

  private antecedents(line: Line, word: number, person: number): Referent[] {
    const found = line.references.find(({ token }) => token === word)?.antecedents ?? [];
    return found.flatMap(({ sentence, token, probability }) => {
      const { tree, tokens } = this.lines[sentence];
      const members =
        person === PERSON.they
          ? tree.children(token, 'conj').filter((each) => /^(NOUN|PROPN|PRON)$/.test(tokens[each].upos))
          : [];
      const rest = members.flatMap((member) => this.of(this.lines[sentence], member)[0]?.entities ?? []);
      return this.of(this.lines[sentence], token).map((referent) => ({
        entities: [...referent.entities, ...rest],
        probability: probability * referent.probability,
      }));
    });
  }

  private ofPronoun(line: Line, word: number, { person, case: form }: Pronoun): Referent[] {
    const speaker = SPEAKERS.get(person);
    if (speaker) {
      const called = (word: string): Entity | undefined => this.cast.latest(({ name }) => name === word);
      const teller = speaker === 'we' && called('I');
      return sure(called(speaker) ?? this.anonymous(speaker, 'person', false), ...(teller ? [teller] : []));
    }
    const { deprel, head } = line.tokens[word];
    const isHuman = person === PERSON.he || person === PERSON.she;
    // In "she paid him", whoever "him" must be is not "she".
    const object =
      isHuman && deprel === 'nsubj' ? line.tree.children(head, 'obj').concat(line.tree.children(head, 'iobj')) : [];
    for (const other of object) if (/^(him|her)$/.test(line.tokens[other].form)) this.of(line, other);
    const handled = this.object && deprel === 'obj' ? [this.object] : [];
    const parallel = {
      entities: deprel.startsWith('nsubj') && person !== PERSON.it ? this.subjects : handled,
      probability: 1,
    };
    const nearest = this.cast.latest(
      (entity) => this.agrees([entity], person) && entity.sort !== 'abstract' && !isFixed(entity),
    );
    const people = [...this.cast.entities].filter(isActor).slice(-2);
    const things = [...this.cast.entities].filter(({ sort }) => sort === 'thing').slice(-MAX_REFERENTS, -1);
    const fallbacks = [
      ...(person === PERSON.it ? things.map((thing) => [thing]) : []),
      this.subjects,
      handled,
      this.group,
      nearest ? [nearest] : person === PERSON.they ? people : [],
    ];
    const merged = new Map<string, Referent>();
    for (const referent of [
      ...this.antecedents(line, word, person),
      ...fallbacks.map((entities) => ({ entities, probability: NEAREST })),
    ]) {
      if (referent.entities.length === 0 || !this.agrees(referent.entities, person)) continue;
      const continues = !this.cast.asking && keyOf(referent) === keyOf(parallel);
      const probability =
        referent.probability * (continues ? SAME_ROLE : 1) + (merged.get(keyOf(referent))?.probability ?? 0);
      merged.set(keyOf(referent), { ...referent, probability });
    }
    const ranked = [...merged.values()].sort((a, b) => b.probability - a.probability).slice(0, MAX_REFERENTS);
    // Gender tells people apart, but only the rest of the story can rule out a thing.
    const best = ranked
      .filter(({ probability }) => person === PERSON.it || probability >= RIVAL * ranked[0].probability)
      .map((referent) => ({
        ...referent,
        probability: Math.max(referent.probability, LAST_RESORT * ranked[0].probability),
      }));
    const total = best.reduce((sum, { probability }) => sum + probability, 0);
    // A story may begin "She opened the door".
    if (best.length === 0 && isHuman && !this.cast.asking && form !== CASE.reflexive) {
      best.push(...sure(this.anonymous(person === PERSON.he ? 'he' : 'she', 'person', false)));
    }
    if (best.length === 1 && isHuman && !this.cast.asking) this.genders.set(best[0].entities[0], person);
    for (const entity of best[0]?.entities ?? []) this.cast.touch(entity);
    return best.map(({ entities, probability }) => ({ entities, probability: probability / (total || 1) }));
  }
}
