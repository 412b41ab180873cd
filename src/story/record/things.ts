// Answers "who", "whose", "what", "which" and "where" with a phrase of the story.
import { countsOf, maxBy, wordSet } from '../../core/collections.js';
import { type Entity, isActor, isFixed } from '../knowledge/world.js';
import { SOURCE } from '../reading/binding.js';
import { NOMINAL } from '../reading/frames.js';
import { describedBy } from '../reading/naming.js';
import { bestFinding, type Finding, type Offer } from './finding.js';
import type { Match, Matcher } from './matching.js';
import { clauseText, nameOf, namesAt, phraseWords, textOf } from './phrases.js';
import { KIND_WORDS, type Query, termOf } from './query.js';
import type { Told } from './record.js';
import { deprelOf, type Part, partsWith, type Statement } from './statement.js';
import { isPlacing, namesPlace, placeNames } from './whereabouts.js';
import { SAME, wordOf } from './words.js';

const OBTAINING = wordSet('get buy take borrow receive grab find obtain purchase fetch order');
const RARITY = 0.6;
const PEOPLE = wordSet('person people friend one character');

/** "What did she cut it with?", "what did she use to cut it?" */
export const asksInstrument = ({ asks, main, sought }: Query): boolean =>
  asks === 'what' && (sought?.preposition === 'with' || (main.clause.verb === 'use' && sought?.role === 'object'));

/** These name nothing. */
const EMPTY = wordSet('thing one something anything lot way bit part kind');

/** A part with the others that are joined to it. */
const withConjuncts = ({ parts, line }: Told, part: Part): Part[] =>
  parts.filter(
    ({ head, role }) =>
      head === part.head ||
      (role === part.role && line.tokens[head].deprel === 'conj' && line.tokens[head].head === part.head),
  );

export class ThingFinder {
  private readonly noun: string;
  private readonly asksKind: boolean;

  constructor(
    private readonly matcher: Matcher,
    private readonly query: Query,
  ) {
    this.asksKind = query.focus.some((word) => KIND_WORDS.has(word));
    this.noun =
      query.focus.findLast((word) => !KIND_WORDS.has(word) && !/^(thing|item|object|other)$/.test(word)) ?? '';
  }

  find(): Finding | undefined {
    const { matcher, query, noun } = this;
    if (query.asks === 'where') return bestFinding(matcher.rank(query), ({ told }) => this.places(told));
    const focus = query.focus
      .filter((lemma) => !KIND_WORDS.has(lemma))
      .map((lemma) => termOf(matcher.record, { lemma, pos: 'n' }, lemma === noun ? 0.6 : 0.4, -1, 'modifier'))
      .filter(({ occurrences }) => occurrences.some(({ weight }) => weight >= SAME));
    const isNaming = query.terms.some(({ word }) => /^(name|call)$/.test(word.lemma)) || noun === 'name';
    const named = /\b(main character|protagonist)\b/.test(query.line.text)
      ? this.protagonist()
      : isNaming
        ? this.name()
        : undefined;
    if (named) return named;
    const matches = matcher.rank(query, [...query.terms, ...focus]);
    if (query.asks === 'whose') return bestFinding(matches, ({ told }) => this.owners(told));
    const offersOf = ({ told }: Match): Offer[] => [
      ...this.fillers(told),
      ...this.kinds(told),
      ...this.identities(told),
      ...this.contents(told),
    ];
    return bestFinding(matches, offersOf, true) ?? this.onlyOfKind(matches);
  }

  /** A story seldom has more than one country or one bird, so a loose fit will do. */
  private onlyOfKind(matches: Match[]): Finding | undefined {
    const { record } = this.matcher;
    if (!this.noun || this.query.negated || PEOPLE.has(this.noun)) return undefined;
    const offersOf = ({ told }: Match): Offer[] =>
      [...told.roles.keys()]
        .filter(
          (word) => /^(NOUN|PROPN)$/.test(told.line.tokens[word].upos) && told.line.tokens[word].deprel !== 'compound',
        )
        .filter((word) => this.isOfKind(told, word) && !this.matcher.isAsked(this.query.terms, told, word))
        .map((word) => ({ answer: namesAt(record, told.line, word, false), fit: 1 }));
    const having = matches.filter((match) => offersOf(match).length > 0);
    const rarity =
      1 + RARITY / new Set(having.flatMap(offersOf).map(({ answer }) => answer[0]?.split(' ').at(-1))).size;
    return bestFinding(
      having.map(({ told, score }) => ({ told, score: score * rarity })),
      offersOf,
    );
  }

  private entityAt(told: Told, word: number): Entity | undefined {
    return this.matcher.record.entitiesAt(told.line, word)[0];
  }

  private isPerson(told: Told, word: number): boolean {
    const entity = this.entityAt(told, word);
    const { thesaurus } = this.matcher.record;
    if (entity && isActor(entity)) return true;
    return !entity?.named && thesaurus.isKindOf(wordOf(told.line.tokens[word]), 'family');
  }

  private isNew(told: Told, { head }: Part): boolean {
    const { terms, anchor } = this.query;
    return !this.matcher.isAsked(
      [...terms, ...(anchor?.terms ?? [])].filter(({ role }) => role !== 'modifier'),
      told,
      head,
    );
  }

  private names(told: Told, part: Part): string[] {
    const prefersName = this.query.asks === 'who' || this.noun === '' || PEOPLE.has(this.noun);
    const conjuncts = withConjuncts(told, part);
    const ofKind = conjuncts.filter(({ head }) => this.noun && this.isOfKind(told, head));
    const names = (ofKind.length > 0 ? ofKind : conjuncts)
      .filter((each) => this.isNew(told, each))
      .flatMap(({ head }) => namesAt(this.matcher.record, told.line, head, prefersName));
    return [...new Set(names)];
  }

  private roleFit(told: Told, { role, preposition, attached, head }: Part): number {
    const { sought, main, terms } = this.query;
    if (!sought) return 0.6;
    const isInstrument = asksInstrument(this.query);
    if (isInstrument && (preposition === 'with' || (role === 'object' && told.clause.verb === 'use'))) return 1.1;
    if (sought.role === 'oblique' || sought.role === 'indirect') {
      const wanted = sought.preposition || 'to';
      // "What was the book about?" is answered by "a book about bees".
      if (
        preposition === wanted &&
        attached &&
        main.clause.copular &&
        this.matcher.isAsked(terms, told, told.line.tokens[head].head)
      )
        return 1.3;
      if (preposition === wanted || (role === 'indirect' && /^(to|for)$/.test(wanted))) return 1;
      if (isPlacing(preposition) && isPlacing(wanted)) return 0.8;
      // "Who did she play with?" may be answered by "she and Tom played".
      return this.query.asks === 'who' ? 0.65 : this.noun ? 0.6 : 0.3;
    }
    if (isInstrument) return this.noun ? 0.6 : 0.3;
    if (sought.role === 'complement' && main.clause.copular) {
      const other = partsWith(told, role === 'subject' ? 'complement' : 'subject');
      const equates =
        told.clause.copular &&
        /^(subject|complement)$/.test(role) &&
        other.some((part) => this.matcher.isAsked(terms, told, part.head));
      return equates ? 1 : main.line.clauses.length > 1 && role === 'object' ? 0.8 : 0.5;
    }
    if (role === sought.role) return 1;
    const isIntransitive = (each: Statement): boolean => partsWith(each, 'object').length === 0;
    if (sought.role === 'subject') return role === 'object' && isIntransitive(main) ? 0.75 : 0.5;
    if (role === 'subject') return sought.role === 'complement' || isIntransitive(told) ? 0.68 : 0.45;
    return role === 'oblique' ? (attached ? 0.55 : 0.65) : 0.85;
  }

  private typeFit(told: Told, head: number): number {
    const token = told.line.tokens[head];
    const isPerson = this.isPerson(told, head);
    // In a question on a story in the first person, "them" is the narrator.
    if (
      this.entityAt(told, head) === this.matcher.record.narrator &&
      /\b(they|them)\b/i.test(this.query.line.text) &&
      isPerson
    )
      return 0.4;
    if (this.query.asks === 'who' || PEOPLE.has(this.noun)) return isPerson ? 1 : 0.4;
    if (
      isPerson &&
      this.entityAt(told, head)?.named &&
      this.matcher.record.thesaurus.isKindOf({ lemma: this.noun }, 'person')
    )
      return 1;
    if (token.ner.endsWith('TIME')) return 0.4;
    if (this.noun)
      return this.isOfKind(told, head)
        ? 1.2
        : this.entityAt(told, head)?.sort === 'person' || token.upos === 'ADJ'
          ? 0.4
          : 0.72;
    return this.entityAt(told, head)?.sort === 'person' ? 0.5 : token.upos === 'ADJ' ? 0.8 : 1;
  }

  private isOfKind(told: Told, word: number): boolean {
    const { thesaurus } = this.matcher.record;
    const token = told.line.tokens[word];
    const others = [...(this.entityAt(told, word)?.words ?? [])].map((lemma) => ({ lemma }));
    return [
      ...(token.upos === 'PROPN' && others.length > 0 && this.isPerson(told, word)
        ? others.slice(1)
        : [wordOf(token), ...others]),
    ].some((each) => thesaurus.isKindOf(each, this.noun));
  }

  private fillers(told: Told): Offer[] {
    const hasVerb = this.matcher.verbFit(this.query, told);
    if (hasVerb < 0.55 && this.query.asks === 'what' && !this.noun && this.query.sought?.role === 'oblique') return [];
    const verbFit = 0.85 + 0.15 * hasVerb;
    return told.parts
      .filter(
        ({ role, head }) =>
          role !== 'clause' && !(EMPTY.has(told.line.tokens[head].lemma) && !this.entityAt(told, head)?.portion),
      )
      .filter((part) => this.isNew(told, part))
      .map((part) => ({
        answer: this.names(told, part),
        fit: this.roleFit(told, part) * this.typeFit(told, part.head) * verbFit,
      }))
      .filter(({ answer }) => !answer.every((name) => this.isEcho(name)));
  }

  /** "Candy canes" does not say what kind of candy canes. */
  private isEcho(phrase: string): boolean {
    const asked = `${this.query.line.text} ${this.query.focus.join(' ')}`.toLowerCase();
    return (phrase.toLowerCase().match(/\p{L}{2,}|\d+/gu) ?? []).every((word) =>
      new RegExp(`\\b${word.replace(/e?s$/, '')}`).test(asked),
    );
  }

  /** "What colour" may be answered by an adjective, and "what kind of cake" by what is said of the cake. */
  private kinds(told: Told): Offer[] {
    const { noun, matcher, query } = this;
    const { line } = told;
    return [...told.roles.keys()].flatMap((word): Offer[] => {
      const { lemma, upos, deprel, head } = line.tokens[word];
      if (!noun || matcher.isAsked(query.terms, told, word)) return [];
      if (lemma === noun && NOMINAL.test(upos)) {
        const words = phraseWords(line, word);
        const entity = this.entityAt(told, word);
        const answer = entity?.named && !this.asksKind ? entity.name : words.length > 1 ? textOf(line, words) : '';
        return this.isEcho(answer) ? [] : [{ answer: [answer], fit: 1.1 }];
      }
      if (!/^(amod|compound|xcomp)$/.test(deprel) && upos !== 'ADJ' && noun !== 'color' && noun !== 'colour') return [];
      if (!matcher.record.thesaurus.isKindOf(wordOf(line.tokens[word]), noun)) return [];
      const isOfAsked = matcher.isAsked(query.terms, told, /^(amod|compound)$/.test(deprel) ? head : word);
      const values = [word, ...line.tree.children(word, 'conj')].filter((each) =>
        matcher.record.thesaurus.isKindOf(wordOf(line.tokens[each]), noun),
      );
      return [
        { answer: values.map((each) => line.tokens[each].form), fit: isOfAsked ? 1.5 : deprel === 'amod' ? 0.8 : 1.2 },
      ];
    });
  }

  /** "Who is Tom's friend?" is answered by her name, and "who is Lucy?" by what she is called beside that. */
  private identities(told: Told): Offer[] {
    const { main, sought, terms } = this.query;
    if (!main.clause.copular || sought?.role !== 'complement') return [];
    const subjects = terms.filter(({ role }) => role === 'subject');
    return [...told.roles.keys()].flatMap((word): Offer[] => {
      const entity = this.entityAt(told, word);
      // "His favourite food, hotdogs".
      const { tokens } = told.line;
      const twin = told.parts.find(
        ({ head }) =>
          head > word &&
          tokens[word + 1]?.form === ',' &&
          (tokens[head].deprel === 'appos' || tokens[head].deprel === tokens[word].deprel) &&
          head <= word + 4,
      );
      const alias = told.line.tree.child(word, 'appos') >= 0 ? told.line.tree.child(word, 'appos') : twin?.head;
      if (alias !== undefined && !entity?.named && this.matcher.isAsked(subjects, told, word))
        return [{ answer: namesAt(this.matcher.record, told.line, alias), fit: 1.2 }];
      if (!entity?.named || !this.matcher.isAsked(subjects, told, word) || told.line.tokens[word].upos === 'PRON')
        return [];
      const isByName = subjects.some(({ word: { lemma } }) => entity.name.toLowerCase().includes(lemma));
      if (!isByName) return [{ answer: [entity.name], fit: 1.3 }];
      const { thesaurus } = this.matcher.record;
      const nouns = [...entity.words].filter(
        (lemma) => !entity.name.toLowerCase().includes(lemma) && !entity.qualifiers?.includes(lemma),
      );
      const noun = nouns.find(
        (lemma) => thesaurus.lexicon.has(lemma, 'n') && (!this.noun || thesaurus.isKindOf({ lemma }, this.noun)),
      );
      if (told.line.tokens[word].upos !== 'PROPN' && !this.noun)
        return [{ answer: namesAt(this.matcher.record, told.line, word, false), fit: 1.3 }];
      return noun ? [{ answer: [noun], fit: this.noun ? 1.4 : 0.9 }] : [];
    });
  }

  /** What is said, thought or wanted. */
  private contents(told: Told): Offer[] {
    const { sought, asks } = this.query;
    if (asks !== 'what' || this.noun || sought?.role !== 'object' || asksInstrument(this.query)) return [];
    if (!this.query.terms.some((term) => term.role === 'verb' && this.matcher.within(term, told) >= SAME)) return [];
    const { record } = this.matcher;
    const parent = deprelOf(told) === 'parataxis' ? record.parentOf(told) : undefined;
    const inner = record.childrenOf(told).filter((child) => /^[xc]comp$/.test(deprelOf(child)));
    return [...inner, ...(parent ? [parent] : [])].map((each) => ({
      answer: [clauseText(each)],
      fit: each.roles.size > 2 || each.clause.verb !== 'do' ? 0.85 : 0,
    }));
  }

  private owners(told: Told): Offer[] {
    return [...told.roles.keys()].flatMap((word) => {
      const entity = this.entityAt(told, word);
      const isMeant = entity?.words.has(this.noun) || (entity && this.isOfKind(told, word));
      const [possessor] = told.line.tree.children(word, 'nmod:poss');
      const owner = possessor === undefined ? entity?.owner : this.entityAt(told, possessor);
      return isMeant && owner ? [{ answer: [nameOf(owner)], fit: 1.1 }] : [];
    });
  }

  private protagonist(): Finding | undefined {
    const { record } = this.matcher;
    const counts = countsOf(record.told.flatMap((told) => record.entitiesAs(told, 'subject').filter(isActor)));
    const hero = maxBy(counts.keys(), (entity) => counts.get(entity) ?? 0);
    return (
      hero && {
        answer: [nameOf(hero)],
        confidence: 1,
        lines: [],
        presumption: 'Nobody else is the subject of so many clauses.',
      }
    );
  }

  /** The name of whoever the question's other words describe. */
  private name(): Finding | undefined {
    const { matcher, query } = this;
    const terms = query.terms.filter(({ word }) => !/^(name|call)$/.test(word.lemma));
    const { tokens } = query.line;
    const bearers = terms.filter(({ token, role }) =>
      tokens[tokens[token]?.head]?.lemma === 'name'
        ? role !== 'subject' || tokens[tokens[token].head].upos === 'NOUN'
        : role === 'object',
    );
    const described = bearers.length > 0 ? bearers : terms.filter(({ word }) => word.pos === 'n');
    const loose = terms.map((term) => ({ ...term, role: term.role && ('modifier' as const) }));
    return bestFinding(matcher.rank(query, loose), ({ told }) =>
      [...told.roles.keys()].flatMap((word) => {
        const entity = this.entityAt(told, word);
        const isGiven = terms.some(({ word: { lemma, pos } }) => !pos && entity?.name.toLowerCase() === lemma);
        if (!entity?.named || isGiven || !/^\p{Lu}./u.test(entity.name)) return [];
        const isNamedHere = describedBy(told.line, word) >= 0 && /\b(name|call)/.test(told.line.text);
        return [
          {
            answer: [entity.name],
            fit: (matcher.isAsked(described, told, word) ? 1.3 : 0.5) + (isNamedHere ? 0.25 : 0),
          },
        ];
      }),
    );
  }

  private places(told: Told): Offer[] {
    const { matcher, query } = this;
    const { main, sought, terms } = query;
    const wanted = query.preposition || (main.clause.copular ? '' : (sought?.preposition ?? ''));
    const wantsSource = SOURCE.test(wanted) || (!wanted && OBTAINING.has(main.clause.verb));
    const isDoer =
      partsWith(told, 'object').length > 0 && partsWith(main, 'object').length === 0 && !main.clause.passive;
    const isMoving = (main.clause.copular || main.clause.verb === 'go') && isDoer;
    // Where the eggs came from is no guide to where the shells went.
    const lacksTheme = terms.some((term) => term.role === 'object' && matcher.within(term, told) < 0.5);
    return told.parts.flatMap((part): Offer[] => {
      const { preposition, head, role, attached } = part;
      const entity = this.entityAt(told, head);
      if (role === 'subject' || role === 'clause' || !namesPlace(matcher.record, told, part) || !this.isNew(told, part))
        return [];
      const isLarge = !entity || isFixed(entity);
      let fit = isLarge ? 0.7 : 0;
      if (SOURCE.test(preposition)) fit = wantsSource ? 1.05 : 0.6;
      else if (isPlacing(preposition)) fit = SOURCE.test(wanted) ? 0.8 : 1;
      if (!isLarge)
        fit *= isActor(entity) || isMoving ? 0.3 : matcher.verbFit(query, told) < 0.5 || lacksTheme ? 0.6 : 0.95;
      const answer = withConjuncts(told, part).flatMap((each) => placeNames(matcher.record, told, each));
      return [{ answer, fit: fit * (attached ? 0.92 : 1) }];
    });
  }
}
