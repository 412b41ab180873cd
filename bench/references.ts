// Scores pronouns and repeated mentions: node dist/bench/references.js DATA
import { packagePath } from '../src/core/paths.js';
import type { AnalyzedSentence } from '../src/language/analysis.js';
import { Chains } from '../src/language/references/chains.js';
import { PERSON, pronounOf } from '../src/language/references/pronouns.js';
import { ReferenceResolver, type SentenceWithClauses } from '../src/language/references/resolver.js';
import type { Token } from '../src/language/sentence.js';
import { readGum } from '../train/mentions/entities.js';
import {
  chainedDocuments,
  type EverydayPronoun,
  type GapSnippet,
  namesReferent,
  type Place,
  readEverydayPronouns,
  readGap,
} from '../train/mentions/reference-corpora.js';
import { precisionAndRecall } from './measures.js';

/** One question: whether the resolver gave an answer, whether there is one, and whether they agree. */
interface Outcome {
  found: boolean;
  gold: boolean;
  right: boolean;
}

const resolver = ReferenceResolver.load();

function resolve(sentences: readonly SentenceWithClauses[]): AnalyzedSentence[] {
  const references = resolver.resolve(sentences);
  return sentences.map((sentence, at) => ({ ...sentence, clauses: [...sentence.clauses], references: references[at] }));
}

function score(outcomes: readonly Outcome[]): object {
  const count = (field: keyof Outcome): number => outcomes.filter((outcome) => outcome[field]).length;
  return precisionAndRecall(count('right'), count('found'), count('gold'));
}

/** GAP's scorer counts each of the two names. One is chosen if a token of it lies on the same chain as the pronoun. */
function gapOutcomes({ sentences, pronoun, names }: GapSnippet): Outcome[] {
  const chains = new Chains(resolve(sentences));
  const origin = chains.origin(pronoun.sentence, pronoun.token);
  const onChain = (sentence: number, token: number): boolean => {
    const other = chains.origin(sentence, token);
    return other.sentence === origin.sentence && other.token === origin.token;
  };
  return names.map(({ start, end, corefers }) => {
    const found = sentences.some(({ tokens }, sentence) =>
      tokens.some((token, at) => token.start >= start && token.start < end && onChain(sentence, at)),
    );
    return { found, gold: corefers, right: found && corefers };
  });
}

function everydayOutcome(example: EverydayPronoun, threshold = 0): Outcome {
  const referent = new Chains(resolve(example.sentences)).referent(example.pronoun.sentence, example.pronoun.token);
  const found = referent !== undefined && referent.probability >= threshold;
  return { found, gold: example.referent.length > 0, right: found && namesReferent(example, referent) };
}

const GROUPS: Record<number, string> = {
  [PERSON.he]: 'he, she',
  [PERSON.she]: 'he, she',
  [PERSON.it]: 'it',
  [PERSON.they]: 'they',
};

function groupOf(token: Token): string {
  const pronoun = pronounOf(token);
  if (pronoun) return GROUPS[pronoun.person] ?? 'I, we, you';
  return token.upos === 'PROPN' ? 'names' : 'nouns';
}

/** A mention that has an earlier one is resolved rightly if its best antecedent is on its chain. */
function gumOutcomes(name: string): Record<string, Outcome[]> {
  const outcomes: Record<string, Outcome[]> = {};
  for (const { sentences, chains } of chainedDocuments(readGum(name))) {
    const seen = new Set<string>();
    const chainsAt = ({ sentence, token }: Place): string[] => chains[sentence][token];
    resolve(sentences).forEach(({ tokens, references }, sentence) => {
      tokens.forEach((word, token) => {
        const own = chains[sentence][token];
        const best = references.find((reference) => reference.token === token)?.antecedents[0];
        const right = best !== undefined && chainsAt(best).some((chain) => own.includes(chain));
        const gold = right || own.some((chain) => seen.has(chain));
        for (const chain of own) seen.add(chain);
        outcomes[groupOf(word)] ??= [];
        outcomes[groupOf(word)].push({ found: best !== undefined, gold, right });
      });
    });
  }
  return outcomes;
}

const gap = readGap('validation');
const everyday = readEverydayPronouns(packagePath('bench', 'everyday-pronouns.tsv'));
const rows: Record<string, object> = {
  GAP: score(gap.flatMap(gapOutcomes)),
  'GAP, masculine': score(gap.filter(({ masculine }) => masculine).flatMap(gapOutcomes)),
  'GAP, feminine': score(gap.filter(({ masculine }) => !masculine).flatMap(gapOutcomes)),
  everyday: score(everyday.map((example) => everydayOutcome(example))),
  'everyday, probability over 0.5': score(everyday.map((example) => everydayOutcome(example, 0.5))),
};
for (const name of new Set(everyday.map(({ corpus }) => corpus)))
  rows[name] = score(everyday.filter(({ corpus }) => corpus === name).map((example) => everydayOutcome(example)));
for (const [label, name] of [
  ['GUM', 'en_gum-dev-open'],
  ['GUM unseen genres', 'en_gum-dev-nc'],
]) {
  for (const [group, outcomes] of Object.entries(gumOutcomes(name)).sort())
    rows[`${label}: ${group}`] = score(outcomes);
}
console.table(rows);
