/** A sentence as the miners of things read it: which nouns it is about, and in what register. */

import { wordSet } from '../../src/core/collections.js';
import type { Analysis, AnalyzedSentence } from '../../src/language/analysis.js';
import type { Clause, GrammaticalRole } from '../../src/language/clause.js';
import { Tree } from '../../src/language/clauses/tree.js';
import { Chains } from '../../src/language/references/chains.js';
import type { Token } from '../../src/language/sentence.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { contentOf, genusChain, genusOf, headwordOf } from './definitions.js';
import { commonNoun, hasSenseIn, type Mention, mentionOf } from './mentions.js';
import type { Observation } from './miner.js';
import { isGeneral, REGISTERS, type Register, writeCue } from './registers.js';

/** A thing that something is said of. */
export interface Subject extends Mention {
  register: Register;
}

/** What one construction says of a subject. */
export interface Saying {
  kind: string;
  pattern: string;
  negated?: boolean;
  note?: string;
}

const THING_PRONOUNS = wordSet('it its they them their');
/** Stories speak of a fox as "he". */
const ANIMAL_PRONOUNS = wordSet('he his she her');
const MIN_REFERENCE_PROBABILITY = 0.5;
const UNIVERSAL_WORDS = wordSet('a the all every any no most each typical');
const POINTING_WORDS = wordSet('this that these those');
const HEDGES = wordSet('sometimes occasionally');
const RESTRICTING = wordSet('amod compound nmod acl acl:relcl det nummod');
const CONCRETE = maskOf('concrete');
const NO = wordSet('no');

/** What the sentences of one document share. */
interface Setting {
  analysis: Analysis;
  lexicon: Lexicon;
  chains: Chains;
  /** The lemma that the title names. */
  topic: string;
  /** Its first mention. */
  topicMention?: Mention;
}

export class SentenceView {
  readonly tokens: readonly Token[];
  readonly tree: Tree;
  readonly lexicon: Lexicon;
  /** In a definition, the first noun that stands for the headword, or -1. */
  readonly genus: number;
  /** The nouns that stand for something else: the genus of a definition, or the "fruit" of "a lemon is a fruit". */
  private readonly standIns = new Map<number, Subject>();

  constructor(
    private readonly setting: Setting,
    private readonly number: number,
    /** What the sentence defines, in a dictionary. */
    readonly headword?: Subject,
    opensDefinition = false,
  ) {
    this.tokens = this.sentence.tokens;
    this.tree = new Tree(this.tokens);
    this.lexicon = setting.lexicon;
    const genus = headword && opensDefinition ? genusOf(this.tree) : [];
    for (const word of genus) this.standIns.set(word, headword as Subject);
    this.genus = genus[0] ?? -1;
    for (const clause of this.sentence.clauses) {
      if (!clause.copular || clause.negated || clause.context || this.tree.child(clause.predicate, 'case') >= 0)
        continue;
      if (this.tokens[clause.predicate].upos !== 'NOUN') continue;
      const [subject] = this.arguments(clause, 'subject');
      if (!subject || !isGeneral(subject.register)) continue;
      for (const word of genusChain(this.tree, clause.predicate)) this.standIns.set(word, subject);
    }
  }

  get sentence(): AnalyzedSentence {
    return this.setting.analysis.sentences[this.number];
  }

  /** The word with its senses, if it heads a WordNet entry. */
  word(index: number): Mention | undefined {
    return mentionOf(this.tokens[index]);
  }

  /** The common noun that a phrase is about: "bread" for "a slice of bread", or for an "it" that refers to bread. */
  noun(index: number): Mention | undefined {
    const token = this.tokens[index];
    const content = contentOf(this.tree, index);
    if (content >= 0) return this.noun(content);
    return token.upos === 'PRON' ? this.referent(index) : commonNoun(this.tokens, index, this.lexicon);
  }

  /** Whether a modifier is part of its noun's name, as in "hot dog", and so says nothing of it. */
  isInName(index: number): boolean {
    const { tokens, lexicon } = this;
    const { head, entry, upos, form } = tokens[index];
    if (head <= index || upos === 'DET') return false;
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
  described(index: number): Subject | undefined {
    const standIn = this.standIns.get(index);
    if (standIn) return standIn;
    const mention = this.noun(index);
    return mention && { ...mention, register: this.passingRegister(mention) };
  }

  /** The things that fill a role of a clause, in the register in which the clause speaks of them. */
  arguments(clause: Clause, role: GrammaticalRole): Subject[] {
    const heads = clause.arguments.filter((argument) => argument.role === role);
    const isSurfaceSubject = role === (clause.passive ? 'object' : 'subject');
    // A definition leaves its subject out: "large black bird; has a long tail".
    if (heads.length === 0 && isSurfaceSubject && this.headword && this.followsBreak(clause)) return [this.headword];
    return heads.flatMap(({ head }) => {
      const subject = this.described(head);
      if (!subject || this.standIns.has(head) || !isSurfaceSubject) return subject ?? [];
      return { ...subject, register: this.registerOf(clause, head, subject) };
    });
  }

  /** Whether a phrase names something that is there: not "no blue bananas", nor "if I had a blue banana". */
  exists(index: number): boolean {
    if (this.tree.hasWord(index, NO)) return false;
    for (let word = index; word >= 0; word = this.tokens[word].head) {
      const clause = this.sentence.clauses.find(({ predicate }) => predicate === word);
      if (!clause) continue;
      const isPurpose = clause.context === 'hypothetical' && clause.modal === '' && !clause.marker.startsWith('as');
      const isSubject = index < clause.predicate && this.tokens[index].deprel.startsWith('nsubj');
      return (clause.context === null || isPurpose) && (!clause.negated || isSubject);
    }
    return true;
  }

  /** A denial is kept only if it is said of the whole kind. */
  observe(subject: Subject, object: Mention, { kind, pattern, negated = false, note }: Saying): Observation[] {
    if (subject.senses[0].synset === object.senses[0]?.synset || (negated && !isGeneral(subject.register))) return [];
    return [
      {
        kind,
        subject: subject.word,
        object: object.word,
        detail: writeCue(pattern, subject.register, note),
        negated,
        subjectSenses: subject.senses,
        objectSenses: object.senses,
        weight: REGISTERS[subject.register],
        span: { start: this.sentence.start, end: this.sentence.end },
      },
    ];
  }

  private antecedent(index: number): { sentence: AnalyzedSentence; token: number } | undefined {
    const referent = this.setting.chains.referent(this.number, index);
    if (!referent || referent.probability < MIN_REFERENCE_PROBABILITY) return undefined;
    return { sentence: this.setting.analysis.sentences[referent.sentence], token: referent.token };
  }

  /** In an article, an "It" or "They" that opens a sentence and has no better antecedent is the topic. */
  private referent(index: number): Mention | undefined {
    const pronoun = this.tokens[index].form.toLowerCase();
    if (!THING_PRONOUNS.has(pronoun) && !ANIMAL_PRONOUNS.has(pronoun)) return undefined;
    const antecedent = this.antecedent(index);
    const noun = antecedent && commonNoun(antecedent.sentence.tokens, antecedent.token, this.lexicon);
    if (ANIMAL_PRONOUNS.has(pronoun)) {
      return noun && categoriesOf(this.lexicon).is(noun.senses[0].synset, 'animal') ? noun : undefined;
    }
    if (noun && hasSenseIn(noun, CONCRETE, this.lexicon)) return noun;
    return (index === 0 && this.tokens[index].deprel !== 'expl' && this.setting.topicMention) || noun;
  }

  /** "Lemons are not sweet; they are sour". */
  private continuesGeneric(pronoun: number): boolean {
    const antecedent = this.antecedent(pronoun);
    if (!antecedent) return false;
    const { sentence, token } = antecedent;
    const isBare = sentence.tokens.every(({ head, deprel }) => head !== token || !RESTRICTING.has(deprel));
    return (
      isBare &&
      sentence.clauses.some(
        ({ generic, predicate }) => generic && predicate === sentence.tokens[token].head && token < predicate,
      )
    );
  }

  private passingRegister({ word }: Mention): Register {
    if (this.setting.analysis.document.kind === 'caption') return 'caption';
    return word === this.setting.topic ? 'topic' : 'passing';
  }

  private followsBreak({ predicate }: Clause): boolean {
    const before = this.tokens.slice(0, predicate).findLast(({ upos }) => upos !== 'ADV' && upos !== 'AUX');
    return before === undefined || before.form === ';';
  }

  private registerOf(clause: Clause, head: number, subject: Subject): Register {
    const { kind, title, sense } = this.setting.analysis.document;
    const { tokens, tree } = this;
    const timeless = clause.tense === 'present' && tokens[clause.predicate].xpos !== 'VBG';
    if (!timeless || kind === 'caption' || kind === 'screenplay' || kind === 'story') {
      return clause.generic && kind === 'story' && tokens[head].xpos === 'NNS' ? 'qualified' : subject.register;
    }
    const isPronoun = tokens[head].upos === 'PRON';
    if (isPronoun && this.continuesGeneric(head)) return 'generic';
    if (isPronoun && subject.register === 'topic' && !this.antecedent(head)) return 'qualified';
    const pointed = tree.hasWord(head, POINTING_WORDS) || tree.child(head, 'nmod:poss') >= 0;
    if (subject.register !== 'topic' && (!(clause.generic || tokens[head].upos === 'PROPN') || pointed)) {
      // In an encyclopaedia "the lion" is a kind, but it may be one that the page has narrowed down.
      const isReference = kind === 'prose' && title !== undefined && sense === undefined;
      return !pointed && (isReference || (isPronoun && kind === 'generic')) ? 'qualified' : subject.register;
    }
    const content = contentOf(tree, head) >= 0;
    const restricted = tree.dependents[head].some((word) => {
      const { deprel, lemma } = tokens[word];
      return RESTRICTING.has(deprel) && !UNIVERSAL_WORDS.has(lemma) && !this.isInName(word);
    });
    const hedged = clause.modal === 'may' || tree.hasWord(clause.predicate, HEDGES);
    return content || restricted || hedged ? 'qualified' : 'generic';
  }
}

const knownViews = new WeakMap<Analysis, SentenceView[]>();

/** The lemma that a document's title names, or the empty string. */
export function topicOf({ document: { title, kind, sense } }: Analysis, lexicon: Lexicon): string {
  if (title === undefined || kind !== 'prose' || sense !== undefined) return '';
  return lexicon.baseForms(title.replace(/ \(.*\)$/, ''), 'n')[0] ?? '';
}

/** The sentences of an English document. The miners share them. */
export function viewsOf(analysis: Analysis, lexicon: Lexicon): SentenceView[] {
  const known = knownViews.get(analysis);
  if (known) return known;
  const { document, sentences } = analysis;
  const topic = topicOf(analysis, lexicon);
  const named =
    topic === '' ? undefined : sentences[0]?.tokens.find(({ entry, upos }) => entry === topic && upos === 'NOUN');
  const setting = { analysis, lexicon, chains: new Chains(sentences), topic, topicMention: named && mentionOf(named) };
  let headword: Subject | undefined;
  const views = (document.lang === 'en' ? sentences : []).map(({ start }, number) => {
    const opens =
      document.kind === 'definition' &&
      (number === 0 || document.text.slice(sentences[number - 1].end, start).includes('\n'));
    if (opens) {
      const mention = headwordOf(document, document.text.slice(start).split('\n', 1)[0], lexicon);
      headword = mention && { ...mention, register: 'definition' };
    }
    return new SentenceView(setting, number, headword, opens);
  });
  knownViews.set(analysis, views);
  return views;
}
