/** A sentence as the extractors read it: which nouns it is about, and in what register. */
import { wordSet } from '../../src/core/collections.js';
import type { Analysis, AnalyzedSentence } from '../../src/language/analysis.js';
import type { Clause, GrammaticalRole } from '../../src/language/clause.js';
import { Tree } from '../../src/language/clauses/tree.js';
import { Chains } from '../../src/language/references/chains.js';
import type { Token } from '../../src/language/sentence.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Claims, Holder, Saying } from './claims.js';
import { isGeneral, type Register } from './cues.js';
import { contentOf, genusChain, genusOf, headwordOf } from './definitions.js';
import { commonNoun, type Mention, mentionOf, namedThing } from './mentions.js';
import { isOfType, type NounType } from './noun-types.js';
import { type Section, sectionsOf } from './sections.js';
import { standsForTopic } from './topic-reference.js';

const THIRD_PERSON = wordSet('it its they them their he his she');
/** The subjects of what anyone does. */
const ANYONE = wordSet('you we one people everyone everybody anyone someone');
const MIN_REFERENCE_PROBABILITY = 0.5;
const UNIVERSAL_WORDS = wordSet('a the all every any no most each typical ordinary usual average common many adult');
const POINTING_WORDS = wordSet('this that these those');
const HEDGES = wordSet('sometimes occasionally rarely seldom');
/** A sentence with one of these tells of what is less usual, and counts for this much. */
const ASIDES = wordSet('also even sometimes may');
const ASIDE = 0.75;
const RESTRICTING = wordSet('amod compound nmod acl acl:relcl det nummod');
const NO = wordSet('no');
const NOT = wordSet('no not rather instead');

/** What the sentences of one document share. */
interface Setting {
  analysis: Analysis;
  lexicon: Lexicon;
  chains: Chains;
  claims: Claims;
}

export class SentenceView {
  readonly sentence: AnalyzedSentence;
  readonly tokens: readonly Token[];
  readonly tree: Tree;
  readonly lexicon: Lexicon;
  /** In a definition, the first noun that stands for the headword, or -1. */
  readonly genus: number;
  /** The nouns that stand for something else: the genus of a definition, or the "fruit" of "a lemon is a fruit". */
  private readonly standIns = new Map<number, Holder>();
  private readonly things = new Map<number, Holder | undefined>();
  private readonly nouns = new Map<number, Mention | undefined>();

  constructor(
    private readonly setting: Setting,
    readonly number: number,
    readonly section: Section,
    /** What the sentence defines, in a dictionary. */
    readonly headword?: Holder,
    opensDefinition = false,
  ) {
    this.sentence = setting.analysis.sentences[number];
    this.tokens = this.sentence.tokens;
    this.tree = new Tree(this.tokens);
    this.lexicon = setting.lexicon;
    const genus = headword && opensDefinition ? genusOf(this.tree) : [];
    for (const word of genus) this.standIns.set(word, headword as Holder);
    this.genus = genus[0] ?? -1;
    for (const clause of this.clauses) {
      if (!clause.copular || clause.negated || clause.context || this.tree.child(clause.predicate, 'case') >= 0)
        continue;
      // "Most are plain wood" tells what they are made of.
      const isStuff =
        this.tokens[clause.predicate].xpos === 'NN' &&
        this.tree.child(clause.predicate, 'det') < 0 &&
        number > section.first;
      if (this.tokens[clause.predicate].upos !== 'NOUN' || isStuff) continue;
      const [subject] = this.holders(clause, 'subject');
      if (!subject || !isGeneral(subject.register)) continue;
      for (const word of genusChain(this.tree, clause.predicate)) this.standIns.set(word, subject);
    }
  }

  get clauses(): readonly Clause[] {
    return this.sentence.clauses;
  }

  get claims(): Claims {
    return this.setting.claims;
  }

  get document(): Analysis['document'] {
    return this.setting.analysis.document;
  }

  clauseAt(predicate: number): Clause | undefined {
    return this.clauses.find((clause) => clause.predicate === predicate);
  }

  /** The nearest clause above a word. The parser hangs a phrase on the verb, on its object, or on a noun beyond. */
  hostOf(word: number): Clause | undefined {
    const { head } = this.tokens[word];
    return head < 0 ? undefined : (this.clauseAt(head) ?? this.hostOf(head));
  }

  /** The clause whose marker and subject a conjoined one shares: "to drain" for the "rinse" of "to drain and rinse". */
  firstConjunct(clause: Clause): Clause {
    const { deprel, head } = this.tokens[clause.predicate];
    const first =
      deprel === 'conj' && this.tree.children(clause.predicate, 'nsubj').length === 0 && this.clauseAt(head);
    return first ? this.firstConjunct(first) : clause;
  }

  heads(clause: Clause, role: GrammaticalRole): number[] {
    const heads = clause.arguments.filter((argument) => argument.role === role).map(({ head }) => head);
    return role === 'object' && !clause.passive && !clause.pairing
      ? [...new Set(heads.flatMap((head) => this.withConjuncts(head)))]
      : heads;
  }

  /** The heads of what stands before the verb: the object of a passive. */
  surfaceSubjects(clause: Clause): number[] {
    return this.heads(clause, clause.passive ? 'object' : 'subject');
  }

  /** A noun and the rest of its list, of which the parser may take an item for an apposition or a verb. */
  withConjuncts(index: number): number[] {
    const { tree, tokens } = this;
    const isList =
      tree.child(index, 'conj') >= 0 || tree.children(index, 'appos').some((word) => tree.child(word, 'conj') >= 0);
    const others = tree.dependents[index].flatMap((word) => {
      if (tokens[word].deprel !== 'conj' && !(isList && tokens[word].deprel === 'appos')) return [];
      if (tree.hasWord(word, NOT)) return [];
      if (!this.clauseAt(word) || this.clauseAt(index)) return this.withConjuncts(word);
      const isItem =
        !this.clauseAt(word)?.copular &&
        tokens[word + 1]?.head === word &&
        tokens[word + 1].deprel === 'obj' &&
        tree.child(word, 'nsubj') < 0;
      return isItem ? this.withConjuncts(word + 1) : [];
    });
    return [index, ...others];
  }

  /** The word with its senses, if it heads a WordNet entry. */
  word(index: number): Mention | undefined {
    return mentionOf(this.tokens[index]);
  }

  is(noun: Mention | undefined, type: NounType, least?: number): boolean {
    // WordNet takes a timetable for a list, but its entry says where it hangs.
    if (type === 'concrete' && noun && noun.word === this.section.thing?.word) return true;
    return noun !== undefined && isOfType(noun, type, this.lexicon, least);
  }

  /** The kind of thing that a phrase is about: "bread" for "a slice of bread", or for an "it" that refers to bread. */
  noun(index: number): Mention | undefined {
    if (!this.nouns.has(index)) {
      // A pronoun that leads back to itself finds nothing here.
      this.nouns.set(index, undefined);
      this.nouns.set(index, this.findNoun(index));
    }
    return this.nouns.get(index);
  }

  isTopic(index: number): boolean {
    const { thing } = this.section;
    return thing !== undefined && (this.standIns.get(index) ?? this.noun(index))?.word === thing.word;
  }

  /** Whether a phrase is "you", a person's name or a kind of person. */
  isPerson(index: number): boolean {
    const { lemma, ner } = this.tokens[index];
    if (/^(I|you|we|he|she|everyone|someone|people)$/.test(lemma) || ner.endsWith('PER')) return true;
    const noun = this.noun(index);
    return noun ? this.is(noun, 'person') : lemma === 'they' && this.section.task !== undefined;
  }

  /** Whether a modifier is part of its noun's name, as in "hot dog", and so says nothing of it. */
  isInName(index: number): boolean {
    const { tokens, lexicon } = this;
    const { head, entry, upos, form } = tokens[index];
    if (head <= index || upos === 'DET') return false;
    if (this.noun(head)?.word.split(' ').slice(0, -1).includes(form.toLowerCase())) return true;
    if (entry === '') return tokens[head].entry.includes(' ');
    // The tagger may leave an idiom apart. Red wine is wine, but red tape is no tape.
    const idioms = head === index + 1 ? lexicon.senses(`${form.toLowerCase()} ${tokens[head].lemma}`, 'n') : [];
    const isLiteral = (idiom: number): boolean =>
      lexicon.senses(tokens[head].lemma, 'n').some((kind) => lexicon.isA(idiom, kind));
    return idioms.length > 0 && !idioms.some(isLiteral);
  }

  isStandIn(index: number): boolean {
    return this.standIns.has(index);
  }

  /** The thing that a noun's modifiers describe. */
  described(index: number): Holder | undefined {
    const standIn = this.standIns.get(index);
    if (standIn) return standIn;
    if (!this.things.has(index)) this.things.set(index, this.thingAt(index));
    return this.things.get(index);
  }

  private thingAt(index: number): Holder | undefined {
    const mention = this.noun(index);
    const register = this.document.kind === 'caption' ? 'caption' : this.isTopic(index) ? 'topic' : 'passing';
    return mention && { word: mention.word, senses: mention.senses, register };
  }

  /** The things that fill a role of a clause, in the register in which the clause speaks of them. */
  holders(clause: Clause, role: GrammaticalRole): Holder[] {
    const heads = this.heads(clause, role);
    const isSurfaceSubject = role === (clause.passive ? 'object' : 'subject');
    // A definition leaves its subject out: "large black bird; has a long tail".
    if (heads.length === 0 && isSurfaceSubject && this.headword && this.followsBreak(clause)) return [this.headword];
    return heads.flatMap((head) => this.holder(clause, head) ?? []);
  }

  holder(clause: Clause, head: number): Holder | undefined {
    const thing = this.described(head);
    return !thing || this.standIns.has(head) ? thing : { ...thing, register: this.registerOf(clause, head, thing) };
  }

  /** Whether a clause says what is so as a rule: "lemons are sour", "you would find one", "store flour in a jar". */
  isHabitual(clause: Clause): boolean {
    const { tokens } = this;
    const { kind } = this.document;
    if (kind === 'caption' || kind === 'screenplay' || (clause.context && clause.context !== 'hypothetical'))
      return false;
    if (clause.imperative) return kind !== 'story';
    const parent = this.hostOf(clause.predicate);
    // A tagger may take the verb of "cooks salt water" for an infinitive.
    const hasOwnSubject = this.tokens[clause.predicate].head < 0 && this.surfaceSubjects(clause).length > 0;
    if (clause.tense === 'none' && clause.modal === '' && !hasOwnSubject)
      return parent ? this.isHabitual(parent) : this.headword !== undefined;
    const isProgressive = this.tokens[clause.predicate].xpos === 'VBG';
    if (clause.tense === 'past' || clause.tense === 'pastPerfect' || isProgressive) return false;
    return this.surfaceSubjects(clause).some((head) => {
      const { lemma, upos } = this.tokens[head];
      if (ANYONE.has(lemma) || this.isTopic(head) || this.standIns.has(head)) return true;
      if (upos === 'PRON') return this.continuesGeneric(head);
      if (tokens[clause.predicate].deprel === 'acl:relcl' && parent && this.surfaceSubjects(parent).includes(head))
        return this.isHabitual(parent);
      const isKind = upos === 'NOUN' || this.noun(head) !== undefined;
      const isBare =
        upos === 'PROPN' ||
        ((clause.modal !== '' || clause.tense === 'none') && !this.isPointed(head) && !this.isDefinite(head));
      return isKind && (clause.generic || isBare) && (kind !== 'story' || this.tokens[head].xpos === 'NNS');
    });
  }

  /** Whether a phrase names something that is there: not "no blue bananas", nor "if I had a blue banana". */
  exists(index: number): boolean {
    if (this.tree.hasWord(index, NO)) return false;
    for (let word = index; word >= 0; word = this.tokens[word].head) {
      const clause = this.clauseAt(word);
      if (!clause) continue;
      const isPurpose = clause.context === 'hypothetical' && clause.modal === '' && !clause.marker.startsWith('as');
      const isSubject = index < clause.predicate && this.tokens[index].deprel.startsWith('nsubj');
      return (clause.context === null || isPurpose) && (!clause.negated || isSubject);
    }
    return true;
  }

  /** Notes that the sentence claims something. */
  say(holder: Holder | undefined, value: Mention | undefined, saying: Saying): void {
    if (!holder || !value) return;
    const isAside = this.tokens.some(({ lemma }) => ASIDES.has(lemma));
    this.claims.add(
      holder,
      value,
      isAside ? { ...saying, weight: ASIDE * (saying.weight ?? 1) } : saying,
      this.sentence,
    );
  }

  isDefinite(head: number): boolean {
    return this.tokens[this.tree.child(head, 'det')]?.lemma === 'the';
  }

  /** The sentences of the document, by number. */
  sentenceAt(number: number): AnalyzedSentence {
    return this.setting.analysis.sentences[number];
  }

  private findNoun(index: number): Mention | undefined {
    const { tokens, tree, lexicon } = this;
    const { upos } = tokens[index];
    const own = commonNoun(tokens, index, lexicon);
    if (standsForTopic(this, index, own)) return this.section.thing;
    const portion = this.clauses
      .flatMap((clause) => clause.arguments)
      .find(({ head, role }) => head === index && role === 'object');
    const content = portion?.substance ?? contentOf(tree, index);
    if (content >= 0) return this.noun(content);
    return upos === 'PRON' ? this.referent(index) : own;
  }

  private isPointed(head: number): boolean {
    return this.tree.hasWord(head, POINTING_WORDS) || this.tree.child(head, 'nmod:poss') >= 0;
  }

  private antecedent(index: number): { sentence: AnalyzedSentence; token: number } | undefined {
    const referent = this.setting.chains.referent(this.number, index);
    if (!referent || referent.probability < MIN_REFERENCE_PROBABILITY || referent.sentence < this.section.first)
      return undefined;
    return { sentence: this.sentenceAt(referent.sentence), token: referent.token };
  }

  private referent(index: number): Mention | undefined {
    const { form, deprel, head } = this.tokens[index];
    if (!THIRD_PERSON.has(form.toLowerCase()) || deprel === 'expl') return undefined;
    // "Take down the curtains and wash them."
    const earlier =
      deprel === 'obj' && this.clauseAt(head) && this.clauses.findLast(({ predicate }) => predicate < head);
    const [object] = earlier ? this.heads(earlier, 'object') : [];
    if (object < index) return this.noun(object);
    // "To keep it from squeaking, oil the chain."
    const later =
      deprel === 'obj' && this.clauseAt(head)?.marker.endsWith('to') && head <= 3 ? this.hostOf(head) : undefined;
    const [ahead] = later ? this.heads(later, 'object') : [];
    if (ahead > index) return this.noun(ahead);
    const antecedent = this.antecedent(index);
    const noun = antecedent && commonNoun(antecedent.sentence.tokens, antecedent.token, this.lexicon);
    // In an account of a task, "it" is what the task is done to.
    const done = form.toLowerCase() === 'it' && this.section.task?.parts.object;
    return noun ?? (done ? namedThing(this.lexicon, done) : undefined);
  }

  /** "Lemons are not sweet; they are sour". */
  private continuesGeneric(pronoun: number): boolean {
    const antecedent = this.antecedent(pronoun);
    if (!antecedent) return false;
    const { sentence, token } = antecedent;
    return sentence.clauses.some(
      ({ generic, predicate }) => generic && predicate === sentence.tokens[token].head && token < predicate,
    );
  }

  private followsBreak({ predicate }: Clause): boolean {
    const before = this.tokens.slice(0, predicate).findLast(({ upos }) => upos !== 'ADV' && upos !== 'AUX');
    return before === undefined || before.form === ';';
  }

  private registerOf(clause: Clause, head: number, thing: Holder): Register {
    const { tokens, tree } = this;
    const isSubject = this.surfaceSubjects(clause).includes(head);
    const isTopic = this.isTopic(head);
    const isTimeless = clause.tense === 'present' && tokens[clause.predicate].xpos !== 'VBG' && !clause.context;
    if (!this.isHabitual(clause) && !(isTopic && isTimeless)) {
      // In a work of reference "the lion" is a kind, but it may be one that the page has narrowed down.
      const isReference = isTimeless && isSubject && this.section.thing && this.isDefinite(head);
      return isReference ? 'qualified' : thing.register;
    }
    // In the steps of a task, "the cup" is the one at hand.
    if (!isTopic && (this.isDefinite(head) || tree.hasWord(head, POINTING_WORDS)))
      return clause.imperative ? thing.register : 'qualified';
    const isRestricted = tree.dependents[head].some((word) => {
      const { deprel, lemma } = tokens[word];
      const first = tokens.findIndex((_, at) => at > head && tokens[at].upos === 'PUNCT');
      if (deprel.startsWith('acl') && (first === head + 1 || word === clause.predicate)) return false;
      if (isTopic && (POINTING_WORDS.has(lemma) || deprel === 'nmod')) return false;
      return (
        RESTRICTING.has(deprel) &&
        !UNIVERSAL_WORDS.has(lemma) &&
        !this.isInName(word) &&
        (isSubject || deprel === 'compound')
      );
    });
    const isHedged =
      /^(may|might)$/.test(clause.modal) || tree.hasWord(clause.predicate, HEDGES) || tokens[head].lemma === 'some';
    const isCircumstance = /^(when|until|once|after|before|while)$/.test(clause.marker);
    if (isRestricted || isHedged || isCircumstance || this.document.kind === 'story') return 'qualified';
    return isTopic ? 'titled' : 'generic';
  }
}

/** The sentences of an English document, less its headings. */
export function viewsOf(analysis: Analysis, lexicon: Lexicon, claims: Claims): SentenceView[] {
  const { document, sentences } = analysis;
  const setting = { analysis, lexicon, chains: new Chains(sentences), claims };
  let headword: Holder | undefined;
  return sectionsOf(analysis, lexicon).flatMap((section) =>
    sentences.slice(section.first, section.end).map(({ start }, at) => {
      const number = section.first + at;
      const opens =
        document.kind === 'definition' &&
        (number === 0 || document.text.slice(sentences[number - 1].end, start).includes('\n'));
      if (opens) {
        const mention = headwordOf(document, document.text.slice(start).split('\n', 1)[0], lexicon);
        headword = mention && { ...mention, register: 'definition' };
      }
      return new SentenceView(setting, number, section, headword, opens);
    }),
  );
}
