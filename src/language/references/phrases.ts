// Finds the noun phrases of a sentence, and what their words and their place in the tree say of them.
import { mix } from '../../learn/ranker.js';
import type { Clause } from '../clause.js';
import { MAX_NAME_WORDS } from '../names/candidates.js';
import { bareWord, FEMALE_TITLES, isTitle, MALE_TITLES } from '../names/titles.js';
import { hashOf } from '../names/words.js';
import type { Token } from '../sentence.js';
import { FORM, Mention, ROLE } from './mention.js';
import { ANIMACY, CERTAIN_GENDER, type Nouns } from './nouns.js';
import { PERSON, pronounOf } from './pronouns.js';

const ROLES = new Map<string, number>([
  ['nsubj', ROLE.subject],
  ['nsubj:outer', ROLE.subject],
  ['nsubj:pass', ROLE.passiveSubject],
  ['obj', ROLE.object],
  ['iobj', ROLE.indirect],
  ['obl', ROLE.oblique],
  ['obl:agent', ROLE.oblique],
  ['nmod:poss', ROLE.possessor],
  ['nmod', ROLE.modifier],
  ['appos', ROLE.apposition],
  ['xcomp', ROLE.predicate],
  ['conj', ROLE.conjunct],
  ['compound', ROLE.compound],
  ['vocative', ROLE.vocative],
  ['expl', ROLE.expletive],
]);
const DETERMINERS = new Map<string, number>([
  ['the', FORM.definite],
  ['a', FORM.indefinite],
  ['some', FORM.indefinite],
  ['another', FORM.indefinite],
  ['this', FORM.demonstrative],
  ['that', FORM.demonstrative],
]);
const NAME_FORMS = new Map<string, number>([
  ['B-PER', FORM.personName],
  ['B-ORG', FORM.organisationName],
  ['B-LOC', FORM.placeName],
]);
const NAME_ANIMACY = [ANIMACY.person, ANIMACY.group, ANIMACY.thing, ANIMACY.unknown];
/** The search for a phrase's clause gives up after this many steps, so that a long chain costs no more. */
export const MAX_CLIMB = 12;

const isPartOfWord = (deprel: string): boolean => deprel === 'compound' || deprel === 'flat' || deprel === 'nmod:desc';

/** Reads one sentence. */
export class PhraseReader {
  /** By their heads. */
  readonly mentions: (Mention | undefined)[];
  /** By their predicates. */
  readonly clauses: (Clause | undefined)[];

  constructor(
    private readonly nouns: Nouns,
    private readonly tokens: readonly Token[],
    clauses: readonly Clause[],
    private readonly sentence: number,
  ) {
    this.mentions = new Array(tokens.length).fill(undefined);
    this.clauses = new Array(tokens.length).fill(undefined);
    for (const clause of clauses) this.clauses[clause.predicate] = clause;
  }

  /** From left to right. A coordination follows its first conjunct, and shares its head. */
  read(): Mention[] {
    const { tokens, mentions } = this;
    for (let at = 0; at < tokens.length; at++) {
      if (tokens[at].ner !== 'O' && NAME_FORMS.has(tokens[at].ner)) at = this.addName(at);
      else this.addWord(at);
    }
    const coordinated: number[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const { head, deprel } = tokens[at];
      const mention = head < 0 ? undefined : mentions[head];
      if (!mention) continue;
      if (deprel !== 'conj') this.addDependent(mention, at);
      else if (mentions[at] && !this.clauses[at]) coordinated[head] = at;
    }
    const found: Mention[] = [];
    for (const mention of mentions) {
      if (!mention) continue;
      this.place(mention);
      found.push(mention);
      if (coordinated[mention.token] !== undefined) found.push(this.coordination(mention));
    }
    return found;
  }

  private addWord(at: number): void {
    const token = this.tokens[at];
    const { upos, deprel, lemma, xpos } = token;
    if (upos !== 'NOUN' && upos !== 'PRON' && upos !== 'PROPN' && upos !== 'NUM') return;
    if (isPartOfWord(deprel) || deprel === 'nummod') return;
    const pronoun = pronounOf(token);
    // Of the other pronouns, only "someone", "everything" and their like can be antecedents.
    if (upos === 'PRON' && !pronoun && xpos !== 'NN') return;
    if (upos === 'NUM' && (token.ner !== 'O' || !ROLES.has(deprel))) return;
    const mention = new Mention(this.tokens, this.sentence, at);
    this.mentions[at] = mention;
    if (pronoun) {
      mention.pronoun = pronoun;
      mention.form = FORM.pronoun;
      mention.plural = pronoun.person === PERSON.they;
      return;
    }
    const noun = this.nouns.describe(lemma);
    mention.noun = noun;
    mention.plural = xpos === 'NNS' || xpos === 'NNPS' || (upos === 'NUM' && lemma !== 'one');
    mention.animacy = token.ner === 'O' ? noun.animacy : ANIMACY.time;
    mention.gender = noun.gender;
    if (upos !== 'PROPN' || token.ner !== 'O') return;
    let start = at;
    let end = at + 1;
    while (start > 0 && this.tokens[start - 1].head === at && this.tokens[start - 1].upos === 'PROPN') start--;
    while (this.tokens[end]?.deprel === 'flat') end++;
    this.setName(mention, start, end, FORM.otherName);
  }

  /** Returns the position of the name's last word. */
  private addName(start: number): number {
    const { tokens } = this;
    let end = start + 1;
    while (end < tokens.length && tokens[end].ner[0] === 'I') end++;
    let head = start;
    for (let at = end - 1; at >= start; at--) {
      const outward = tokens[at].head < start || tokens[at].head >= end;
      if (outward && tokens[at].upos !== 'PUNCT' && tokens[at].deprel !== 'case') head = at;
    }
    // In "Aunt Polly" the tree may make the title the head.
    if (tokens[head].deprel === 'flat' && tokens[head].head >= 0 && tokens[head].head < start) head = tokens[head].head;
    const mention = new Mention(tokens, this.sentence, head);
    this.mentions[head] = mention;
    mention.noun = this.nouns.describe(tokens[head].lemma);
    this.setName(mention, start, end, NAME_FORMS.get(tokens[start].ner) ?? FORM.otherName);
    mention.plural = mention.form !== FORM.personName && tokens[head].xpos === 'NNPS';
    return end - 1;
  }

  private setName(mention: Mention, start: number, end: number, form: number): void {
    const { tokens, nouns } = this;
    let first = start;
    while (first < end - 1 && isTitle(tokens[first].form)) first++;
    const title = first > 0 ? bareWord(tokens[first - 1].form) : '';
    mention.form = form;
    mention.name = tokens
      .slice(first, Math.min(end, first + MAX_NAME_WORDS))
      .map((token) => nouns.vocabulary.spelling(token.form).word.hash);
    // A story may call its characters "Mother" and "Fox".
    if (form !== FORM.otherName) mention.animacy = NAME_ANIMACY[form - FORM.personName];
    if (MALE_TITLES.has(title)) mention.gender = CERTAIN_GENDER;
    else if (FEMALE_TITLES.has(title)) mention.gender = -CERTAIN_GENDER;
    else mention.gender = (end - first === 1 && mention.noun?.gender) || nouns.genderOfName(tokens[first].form);
  }

  private addDependent(mention: Mention, at: number): void {
    const { deprel, lemma, xpos } = this.tokens[at];
    if (deprel === 'case') {
      if (xpos !== 'POS') mention.preposition = hashOf(lemma);
    } else if (mention.name || mention.pronoun) return;
    else if (deprel === 'det') mention.form = DETERMINERS.get(lemma) ?? FORM.quantified;
    else if (deprel === 'nmod:poss') {
      mention.form = FORM.possessed;
      mention.modifiers = mix(mention.modifiers, hashOf(lemma));
    } else if (deprel === 'nummod' && mention.form === FORM.bare) mention.form = FORM.quantified;
    else if (deprel === 'amod' || deprel === 'compound') mention.modifiers = mix(mention.modifiers, hashOf(lemma));
    else if (deprel === 'nmod' || deprel === 'acl' || deprel === 'acl:relcl') mention.narrowed = true;
  }

  private roleOf(at: number): number {
    return this.clauses[at]?.copular ? ROLE.predicate : (ROLES.get(this.tokens[at].deprel) ?? ROLE.other);
  }

  private place(mention: Mention): void {
    const { governor } = mention;
    mention.role = this.roleOf(mention.token);
    mention.classifies = this.classified(mention);
    if (governor >= 0 && this.mentions[governor] && !this.clauses[mention.token])
      mention.outerRole = this.roleOf(governor);
    for (let at = mention.token, steps = 0; at >= 0 && !mention.clause && steps < MAX_CLIMB; steps++) {
      mention.clause = this.clauses[at];
      at = this.tokens[at].head;
    }
  }

  /** The subject whose kind a predicate gives, if that is no pronoun. */
  private classified({ token, form, preposition }: Mention): Mention | undefined {
    const clause = this.clauses[token];
    if (!clause?.copular || preposition || (form !== FORM.indefinite && form !== FORM.bare)) return undefined;
    const subject = this.mentions[clause.arguments.find(({ role }) => role === 'subject')?.head ?? -1];
    return subject?.pronoun ? undefined : subject;
  }

  private coordination(first: Mention): Mention {
    const group = new Mention(this.tokens, this.sentence, first.token);
    group.form = FORM.coordination;
    group.plural = true;
    group.role = first.role;
    group.outerRole = first.outerRole;
    group.animacy = first.pronoun && first.pronoun.person !== PERSON.it ? ANIMACY.person : first.animacy;
    group.noun = first.name ? undefined : first.noun;
    group.preposition = first.preposition;
    group.clause = first.clause;
    return group;
  }
}
