import { wordSet } from '../../core/collections.js';
import type { AnalyzedSentence, Antecedent } from '../analysis.js';
import type { Token } from '../sentence.js';
import { renamed } from './apposition.js';
import { PERSON, pronounOf } from './pronouns.js';

type LinkedSentence = Pick<AnalyzedSentence, 'tokens' | 'clauses' | 'references'>;
/** A token, with the probability of the path that led to it. */
type Step = Antecedent;
/** For each sentence, something about some of its tokens. */
type Table<Value> = (Map<number, Value> | undefined)[];

function put<Value>(table: Table<Value>, { sentence, token }: Omit<Step, 'probability'>, value: Value): void {
  table[sentence] ??= new Map();
  table[sentence].set(token, value);
}

const times = (step: Step, probability: number): Step => ({ ...step, probability: step.probability * probability });

const CLASSIFIERS = wordSet('kind type sort species breed variety');
const MAX_GAP = 5;

/** "A type of sausage" is a sausage. */
function kindNoun(tokens: readonly Token[], noun: number): number {
  if (!CLASSIFIERS.has(tokens[noun].lemma) || tokens[noun + 1]?.lemma !== 'of') return noun;
  const gap = tokens.slice(noun, noun + MAX_GAP + 1).findIndex(({ head, upos }) => head === noun && upos === 'NOUN');
  return noun + Math.max(0, gap);
}

/** Follows best antecedents through one document. Paths are remembered, so all look-ups together take linear time. */
export class Chains {
  private readonly links: Table<Step>;
  private readonly toReferent: Table<Step> = [];
  private readonly toGroup: Table<Step> = [];
  private readonly toDescribed: Table<Step> = [];
  private readonly toOrigin: Table<Step> = [];
  private readonly conjuncts: Table<number[]> = [];
  private described?: { own: Table<Step>; byOrigin: Table<Step> };

  constructor(private readonly sentences: readonly LinkedSentence[]) {
    this.links = sentences.map(({ references }) =>
      references.length === 0
        ? undefined
        : new Map(references.map(({ token, antecedents }) => [token, antecedents[0]])),
    );
  }

  /** The nearest mention on the token's chain that is no personal pronoun: the token itself, if it is none. */
  referent(sentence: number, token: number): Antecedent | undefined {
    const end = this.follow(sentence, token, this.toReferent, (step) => !pronounOf(this.token(step)));
    return pronounOf(this.token(end)) ? undefined : end;
  }

  /** As `referent`, but "them" after "cups and plates" gives both. */
  referents(sentence: number, token: number): Antecedent[] {
    const isThey = (step: Step): boolean => pronounOf(this.token(step))?.person === PERSON.they;
    const first = this.follow(sentence, token, this.toGroup, (step) => !isThey(step));
    const followed = first.sentence !== sentence || first.token !== token;
    // In "apples and their seeds" the pronoun cannot take in the phrase that holds it.
    const isOutside = (other: number): boolean => first.sentence !== sentence || other < token || first.token > token;
    return [first.token, ...(followed ? this.conjunctsOf(first).filter(isOutside) : [])].flatMap((member) => {
      const referent = this.referent(first.sentence, member);
      return referent ? [times(referent, first.probability)] : [];
    });
  }

  /** The common noun that says what the token stands for: "baker" for "he" after "Tom is a baker". */
  kind(sentence: number, token: number): Antecedent | undefined {
    this.described ??= this.findDescriptions();
    const { own, byOrigin } = this.described;
    const isNoun = (step: Step): boolean => this.token(step).upos === 'NOUN';
    const referent = this.referent(sentence, token);
    if (referent && isNoun(referent)) return referent;
    const near = this.follow(
      sentence,
      token,
      this.toDescribed,
      (step) => isNoun(step) || own[step.sentence]?.has(step.token) === true,
    );
    if (isNoun(near)) return near;
    // Failing all else `near` is where the chain begins, and a later mention may tell: "Tom came in. He was a baker."
    const noun = own[near.sentence]?.get(near.token) ?? byOrigin[near.sentence]?.get(near.token);
    return noun && times(noun, near.probability);
  }

  /** The first mention of the token's chain. Tokens that corefer have the same; a coordination has that of its first member. */
  origin(sentence: number, token: number): Antecedent {
    return this.follow(sentence, token, this.toOrigin, () => false);
  }

  private token({ sentence, token }: Step): Token {
    return this.sentences[sentence].tokens[token];
  }

  /** The first step of the chain at which `stops` holds, or its last. */
  private follow(sentence: number, token: number, known: Table<Step>, stops: (step: Step) => boolean): Step {
    const path: Step[] = [];
    let at: Step = { sentence, token, probability: 1 };
    let end = known[sentence]?.get(token);
    while (!end) {
      const link = stops(at) ? undefined : this.links[at.sentence]?.get(at.token);
      if (!link) break;
      path.push({ ...at, probability: link.probability });
      // Should the links run in a circle, the walk ends when it meets this entry.
      put(known, at, { ...at, probability: 1 });
      at = link;
      end = known[at.sentence]?.get(at.token);
    }
    end ??= { ...at, probability: 1 };
    for (const step of path.reverse()) {
      end = times(end, step.probability);
      put(known, step, end);
    }
    return end;
  }

  private conjunctsOf({ sentence, token }: Step): number[] {
    if (!this.conjuncts[sentence]) {
      const { tokens, clauses } = this.sentences[sentence];
      const predicates = new Set(clauses.map(({ predicate }) => predicate));
      const lists = new Map<number, number[]>();
      tokens.forEach(({ deprel, head, upos }, at) => {
        if (deprel !== 'conj' || !/^(NOUN|PROPN|PRON)$/.test(upos) || predicates.has(at)) return;
        if (!lists.get(head)?.push(at)) lists.set(head, [at]);
      });
      this.conjuncts[sentence] = lists;
    }
    return this.conjuncts[sentence].get(token) ?? [];
  }

  /** The nouns that appositions, titles and asserted copular clauses give to names and pronouns. */
  private findDescriptions(): { own: Table<Step>; byOrigin: Table<Step> } {
    const own: Table<Step> = [];
    const byOrigin: Table<Step> = [];
    this.sentences.forEach(({ tokens, clauses }, sentence) => {
      const describe = (token: number, noun: number): void => {
        if (tokens[noun].upos !== 'NOUN' || tokens[token].upos === 'NOUN' || own[sentence]?.has(token)) return;
        const description = { sentence, token: kindNoun(tokens, noun), probability: 1 };
        put(own, { sentence, token }, description);
        const origin = this.origin(sentence, token);
        const best = byOrigin[origin.sentence]?.get(origin.token)?.probability ?? 0;
        if (origin.probability > best) put(byOrigin, origin, times(description, origin.probability));
      };
      tokens.forEach(({ head, deprel }, at) => {
        const twin = renamed(tokens, at);
        if (twin >= 0) {
          describe(at, twin);
          describe(twin, at);
        } else if (
          head >= 0 &&
          (deprel === 'nmod:desc' || deprel === 'compound') &&
          tokens[head].ner.endsWith('PER') &&
          tokens[at].ner === 'O'
        )
          describe(head, at);
      });
      for (const clause of clauses) {
        if (!clause.copular || clause.negated || clause.context || clause.modal) continue;
        if (!clause.arguments.some(({ role, head }) => role === 'complement' && head === clause.predicate)) continue;
        for (const { role, head } of clause.arguments) if (role === 'subject') describe(head, clause.predicate);
      }
    });
    return { own, byOrigin };
  }
}
