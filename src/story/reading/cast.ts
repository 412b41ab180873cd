// The people, things and places of a story, and how a noun phrase finds one of them.
import { wordSet } from '../../core/collections.js';
import { type Lexicon, loadLexicon } from '../../lexicon/lexicon.js';
import { placeNamed, sortOfNoun, type Use } from '../knowledge/sorts.js';
import { type Entity, isCalled, type Sort } from '../knowledge/world.js';
import { genderOf, type Line } from './text.js';
import { numberOf } from './times.js';

export const NEW = wordSet('a an another');
/** These do not tell one thing from another. */
const EMPTY_ADJECTIVES = wordSet('same own many few several more');
const POSSESSIVES = new Map(Object.entries({ I: 'my', we: 'our', you: 'your', he: 'his', she: 'her' }));
const RECENT = 100;
const DESTINATIONS = /^(to|into|at)$/;

/** "Ann is in the cinema" is about the building, where "the film is in the box" need not be about any. */
function holdsPerson({ tree, tokens }: Line, word: number): boolean {
  const predicate = tree.child(word, 'cop') >= 0 ? word : tokens[word].head;
  if (predicate < 0 || tree.child(predicate, 'obj') >= 0) return false;
  const subject = tokens[tree.child(predicate, 'nsubj')];
  return subject?.upos === 'PROPN' || /^(he|she|I|we|you)$/.test(subject?.lemma);
}

function useOf(line: Line, word: number): Use {
  const { tree, tokens } = line;
  if (tokens[word].deprel === 'conj' && tokens[tokens[word].head].upos === 'NOUN')
    return useOf(line, tokens[word].head);
  const preposition = tree.marking(word, 'case');
  if (preposition === 'in' && holdsPerson(line, word)) return 'destination';
  if (/^(on|onto|under)$/.test(preposition)) return 'surface';
  if (preposition) return DESTINATIONS.test(preposition) ? 'destination' : 'location';
  if (/^(home|upstairs|downstairs)$/.test(tokens[word].lemma)) return 'destination';
  return tokens[word].deprel === 'nsubj' ? 'subject' : 'object';
}

function isName({ tree, tokens }: Line, word: number): boolean {
  const { upos, form, xpos } = tokens[word];
  if (tree.child(word, 'det') >= 0 && !/^\p{Lu}/u.test(form)) return false;
  // The tagger takes "Bill" and "Rose" for nouns at the start of a sentence, where nothing else would go bare.
  const bare = tree.dependents[word].every((each) => !/^(det|amod|nmod:poss|nummod)$/.test(tokens[each].deprel));
  return (
    upos === 'PROPN' ||
    (/^\p{Lu}/u.test(form) &&
      xpos !== 'NNS' &&
      bare &&
      (word > 0 || upos !== 'NOUN' || !loadLexicon().has(tokens[word].lemma, 'n') || tokens[word].ner !== 'O'))
  );
}

const partsOfName = ({ tree, tokens }: Line, word: number): number[] =>
  [word, ...tree.dependents[word].filter((each) => /^(flat|compound|nmod:desc)/.test(tokens[each].deprel))].sort(
    (a, b) => a - b,
  );

/** Without the noun of "cousin Zara". */
const nameAt = (line: Line, word: number): string[] =>
  partsOfName(line, word)
    .filter((part) => part === word || !/^\p{Ll}/u.test(line.tokens[part].form))
    .map((part) => line.tokens[part].form);

function countOf({ tree, tokens }: Line, word: number): number | undefined {
  const number = tokens[tree.child(word, 'nummod')]?.form.toLowerCase();
  if (number === undefined) return tokens[word].xpos === 'NNS' ? undefined : 1;
  return numberOf(number);
}

export class Cast {
  /** The most recently mentioned come last. */
  readonly entities = new Set<Entity>();
  /** Those that only questions speak of. */
  readonly strangers = new Set<Entity>();
  /** While it is set, nothing that is looked up changes the story's own entities. */
  asking = false;
  /** The sentence that is being read. */
  now = 0;
  private made = 0;
  private readonly named = new Map<Entity, number>();
  private readonly actors: Set<string>;

  /** A name is a person's if it ever acts or is given something, be it Florence or Paris. */
  constructor(
    readonly lexicon: Lexicon,
    lines: readonly Line[],
  ) {
    const acting = lines.flatMap(({ clauses, tokens }) =>
      clauses.flatMap((clause) =>
        clause.arguments
          .filter(({ role }) => (role === 'subject' && !clause.copular) || role === 'indirect')
          .map(({ head }) => tokens[head].form.toLowerCase()),
      ),
    );
    this.actors = new Set(acting);
  }

  add(entity: Omit<Entity, 'id'>): Entity {
    const stem = entity.name
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z]/g, '')
      .slice(0, 20);
    const made = { ...entity, id: `${stem || 'entity'}_${++this.made}` };
    (this.asking ? this.strangers : this.entities).add(made);
    return this.touch(made);
  }

  /** A town of the setting, unless it is there already. */
  town(name: string): Entity {
    const words = name.toLowerCase().split(/\s+/);
    const known = this.latest((entity) => entity.name.toLowerCase() === name.toLowerCase());
    const synset = placeNamed(this.lexicon, name)?.synset ?? -1;
    return known ?? this.add({ name, label: name, sort: 'town', synset, named: true, words: new Set(words), count: 1 });
  }

  latest(fits: (entity: Entity) => boolean): Entity | undefined {
    return [...this.entities].findLast(fits) ?? (this.asking ? [...this.strangers].findLast(fits) : undefined);
  }

  touch(entity: Entity): Entity {
    if (!this.asking && this.entities.delete(entity)) this.entities.add(entity);
    if (!this.asking) this.named.set(entity, this.now);
    return entity;
  }

  /** Those that a pronoun may still mean, the latest last. */
  get recent(): Entity[] {
    return [...this.entities].slice(-RECENT);
  }

  /** The number of the last sentence that spoke of it. */
  lastNamed(entity: Entity): number {
    return this.named.get(entity) ?? 0;
  }

  /** Gives an entity a second description: a name for a noun, or a noun for a name. Returns whom the two describe. */
  describe(entity: Entity, line: Line, word: number): Entity {
    if (this.asking) return entity;
    if (!isName(line, word)) {
      for (const each of [word, ...line.tree.children(word, 'amod')]) entity.words.add(line.tokens[each].lemma);
      entity.gender = genderOf(line.tokens[word].lemma, false) || entity.gender;
      return entity;
    }
    const forms = nameAt(line, word);
    const words = forms.map((form) => form.toLowerCase());
    const known = this.knownAs(words);
    // "His friend Lucy … his friend Tom".
    const isAnother = entity.named && !/^(I|he|she)$/.test(entity.name);
    const bearer = known ?? (isAnother ? this.byName(line, word) : entity);
    const nouns = [...entity.words].filter((each) => !isAnother || !entity.name.toLowerCase().includes(each));
    for (const each of [...nouns, ...words]) bearer.words.add(each);
    if (!known && !isAnother) {
      const name = forms.join(' ');
      const gender = entity.gender || genderOf(forms[0], true);
      Object.assign(
        entity,
        { name, label: name, named: true, gender },
        entity.sort === 'abstract' && { sort: 'person' },
      );
    }
    return this.touch(bearer);
  }

  /** The entity that a noun phrase names, which is new if none fits. */
  find(line: Line, word: number, owner?: Entity): Entity {
    return this.touch(isName(line, word) ? this.byName(line, word) : this.byNoun(line, word, owner));
  }

  private knownAs(words: string[]): Entity | undefined {
    return this.latest(
      (entity) =>
        words.every((each) => isCalled(entity, each)) ||
        (entity.named &&
          entity.name
            .toLowerCase()
            .split(' ')
            .every((each) => words.includes(each))),
    );
  }

  private byName(line: Line, word: number): Entity {
    const { tree, tokens } = line;
    const forms = nameAt(line, word);
    const words = forms.map((form) => form.toLowerCase());
    const known = this.knownAs(words);
    if (known) return known;
    const name = forms.join(' ');
    const place = placeNamed(this.lexicon, name);
    const { ner, form } = tokens[word];
    const isPlace =
      /^(in|into)$/.test(tree.marking(word, 'case')) ||
      ner.endsWith('LOC') ||
      (place !== undefined && !ner.endsWith('PER'));
    let sort: Sort = isPlace && !this.actors.has(form.toLowerCase()) ? (place?.sort ?? 'town') : 'person';
    // "The Louvre", "the Ritz".
    if (tree.child(word, 'det') >= 0 && !place && useOf(line, word) !== 'subject') sort = 'site';
    const synset = sort === 'person' ? -1 : (place?.synset ?? -1);
    const nouns = partsOfName(line, word).map((part) => tokens[part].form.toLowerCase());
    const gender = genderOf(forms[0], true);
    return this.add({ name, label: name, sort, synset, named: true, words: new Set(nouns), count: 1, gender });
  }

  private byNoun(line: Line, word: number, owner?: Entity): Entity {
    const { tree, tokens } = line;
    const token = tokens[word];
    const name = token.lemma.toLowerCase();
    const modifiers = tree.dependents[word]
      .filter((each) => /^(amod|compound)$/.test(tokens[each].deprel) && !EMPTY_ADJECTIVES.has(tokens[each].lemma))
      .map((each) => tokens[each].form.toLowerCase());
    const qualifiers = modifiers.filter((each) => each !== name);
    const noun = token.entry.includes(' ') && this.lexicon.has(token.entry, 'n') ? token.entry : name;
    const sense = sortOfNoun(this.lexicon, token, noun, useOf(line, word));
    const count = countOf(line, word);
    const definite = tree.dependents[word].some((each) => /^(the|this|that|these|those)$/.test(tokens[each].lemma));
    const isNew = !this.asking && (tree.hasWord(word, NEW) || (tree.child(word, 'nummod') >= 0 && !definite));
    const isOwned = (entity: Entity): boolean => !owner || !entity.owner || entity.owner === owner;
    const fits = (entity: Entity): boolean => isCalled(entity, name) && isOwned(entity);
    const known = isNew
      ? undefined
      : (this.latest((entity) => fits(entity) && modifiers.every((each) => entity.words.has(each))) ??
        // "A box … the heavy box", and "a dog … the animal".
        this.latest(
          (entity) =>
            fits(entity) && entity.words.size === 1 && !modifiers.some((each) => /^(other|second)$/.test(each)),
        ) ??
        (definite && modifiers.length === 0
          ? this.latest((entity) => this.isKindOf(entity, sense.synset))
          : undefined));
    if (known) {
      if (this.asking) return known;
      known.qualifiers = [...(known.qualifiers ?? []), ...qualifiers];
      for (const each of modifiers) known.words.add(each);
      return known;
    }
    const phrase = [...modifiers, token.form.toLowerCase()].join(' ');
    const label = owner?.named ? `${POSSESSIVES.get(owner.label) ?? `${owner.label}'s`} ${phrase}` : `the ${phrase}`;
    const words = new Set([name, ...modifiers]);
    const gender = sense.sort === 'person' ? genderOf(name, false) : 0;
    return this.add({ name, label, ...sense, named: false, words, qualifiers, owner, count, gender });
  }

  /** Places are left out: "the room" after "the kitchen" is as often another one. People are told apart by their nouns. */
  private isKindOf({ synset, sort }: Entity, kind: number): boolean {
    return synset >= 0 && kind >= 0 && /^(thing|animal|vehicle)$/.test(sort) && this.lexicon.isA(synset, kind);
  }
}
