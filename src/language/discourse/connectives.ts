// Tells connectives from other uses of the same words, and gives them senses (Pitler and Nenkova 2009).
import { logistic } from '../../core/numbers.js';
import { mix, Ranker, softmax } from '../../learn/ranker.js';
import type { Tree } from '../clauses/tree.js';
import { type Candidate, ConnectiveLexicon, opensSentence } from './candidates.js';
import { clamp, code, conjoin, magnitude, mix3, wordCode } from './features.js';
import type { DiscourseModel } from './model.js';
import { classOf } from './senses.js';

export interface Connective extends Candidate {
  /** That it is a connective here. */
  probability: number;
  /** The plausible PDTB 3 senses, the chosen one first. */
  senses: string[];
}

/** Whether to keep a candidate, by the probability that it is a connective, and that of its class if it is. */
type Acceptance = (connective: number, ofClass: number) => boolean;

const isLikelierThanNot: Acceptance = (connective) => connective >= 0.5;
const PLAUSIBLE = 0.1;
/** The least probability of a connective that grammar vouches for. */
const SURE = 0.75;

/** The parser takes "when" for an adverb of its clause, and sometimes "once" too. */
export function isSubordinator({ tokens, dependents }: Tree, { entry, top, host }: Candidate): boolean {
  const { deprel, xpos } = tokens[top];
  if (deprel === 'mark' || xpos === 'WRB') return true;
  return entry.sure === 'subordinator' && tokens[host].deprel === 'advcl' && dependents[host][0] === top;
}

const SHAPE_BITS: Record<string, number> = {
  nsubj: 1,
  'nsubj:pass': 1,
  csubj: 1,
  expl: 1,
  cop: 2,
  aux: 4,
  'aux:pass': 4,
  obj: 8,
  ccomp: 8,
  xcomp: 8,
  obl: 16,
  advcl: 16,
};
const SHAPES = new Map(Object.entries(SHAPE_BITS));
const SUBJECT_OR_COPULA = 3;

/** Which kinds of dependent a word has, as bits. */
export function shapeOf({ tokens, dependents }: Tree, word: number): number {
  let shape = 0;
  if (word >= 0) for (const dependent of dependents[word]) shape |= SHAPES.get(tokens[dependent].deprel) ?? 0;
  return shape;
}

/** A word's part of speech, and whether it has a subject or a copula. */
export const kindOf = (tree: Tree, word: number): number =>
  mix(code(tree.tokens[word].upos), shapeOf(tree, word) & SUBJECT_OR_COPULA);

/** How a candidate hangs in the tree, whatever its words: `cc` of a `conj`, `mark` of an `advcl`. */
export function attachmentOf({ tokens }: Tree, { start, top, host }: Candidate): number {
  return mix3(code(tokens[top].deprel), code(tokens[host].deprel), Number(opensSentence(tokens, start)));
}

export function detectionFeatures(tree: Tree, candidate: Candidate): number[] {
  const { tokens } = tree;
  const { entry, words, top, host, governor } = candidate;
  const [first, last] = [words[0], words[words.length - 1]];
  const tag = (word: number): number => code(tokens[word]?.xpos);
  const attachment = attachmentOf(tree, candidate);
  const [shape, outerShape] = [shapeOf(tree, host), shapeOf(tree, governor)];
  const hostKind = kindOf(tree, host);
  const before = wordCode(tokens[first - 1]);
  const verbAhead = tokens.findIndex(({ upos }, at) => at > last && (upos === 'VERB' || upos === 'AUX'));
  const lastHead = tokens[last].head;
  const grammar = [
    0,
    attachment,
    mix(attachment, hostKind),
    mix(code(tokens[top].deprel), hostKind),
    mix(tag(top), code(tokens[top].deprel)),
    mix(tag(host), shape),
    mix3(tag(host), tag(governor), code(tokens[host].deprel)),
    mix3(hostKind, code(tokens[governor]?.deprel), code(tokens[host].deprel)),
    mix3(hostKind, outerShape, clamp(host - governor, 3)),
    mix3(hostKind, Math.sign(host - first), magnitude(Math.abs(host - first))),
    mix(hostKind, governor < 0 ? -1 : magnitude(Math.abs(first - governor))),
    mix(hostKind, magnitude(tokens.length - last)),
    tag(first - 1),
    tag(last + 1),
    mix(tag(first - 1), tag(last + 1)),
    mix(tag(last + 1), tag(last + 2)),
    mix(tag(first - 1), hostKind),
    mix(tag(verbAhead), magnitude(Math.max(verbAhead - last, 0))),
    last - first < words.length ? 0 : mix(code(tokens[last].deprel), lastHead === governor ? 1 : tag(lastHead)),
    code(tokens[tree.dependents[top][0]]?.deprel),
  ];
  const wording = [
    before,
    wordCode(tokens[last + 1]),
    code(tokens[first].form),
    code(tokens[host].lemma),
    code(tokens[governor]?.lemma),
    mix(before, hostKind),
  ];
  const features = conjoin([], code(entry.text), grammar.concat(wording));
  return conjoin(conjoin(features, code('any'), grammar), code(tokens[top].deprel), wording);
}

/** The hashes of a clause's subject, tense, modality and negation. */
function traitsOf({ tokens, dependents }: Tree, head: number): number[] {
  if (head < 0) return [0, 0, 0, 0];
  let [subject, auxiliary, negated] = [0, 0, 0];
  let tense = code(tokens[head].xpos);
  for (const word of dependents[head]) {
    const { deprel, lemma, upos, xpos } = tokens[word];
    if (deprel.startsWith('nsubj')) subject = code(upos === 'PRON' ? lemma : upos);
    else if (lemma === 'not' || lemma === 'never') negated = 1;
    else if (upos === 'AUX' && auxiliary === 0) [auxiliary, tense] = [code(lemma), mix(code(xpos), tense)];
  }
  return [subject, tense, auxiliary, negated];
}

/** The features of each of a candidate's senses. Senses of one class share a part. */
export function senseFeatures(tree: Tree, candidate: Candidate): number[][] {
  const { tokens, dependents } = tree;
  const { entry, words, host, governor } = candidate;
  const last = words[words.length - 1];
  const [own, outer] = [traitsOf(tree, host), traitsOf(tree, governor)];
  const evidence = [
    0,
    attachmentOf(tree, candidate),
    Math.sign(host - governor),
    wordCode(tokens[words[0] - 1]),
    wordCode(tokens[last + 1]),
    code(tokens[last + 1]?.xpos),
    code(tokens[host].lemma),
    code(tokens[governor]?.lemma),
    shapeOf(tree, host),
    mix(own[1], outer[1]),
    mix(own[3], outer[3]),
    Number(tokens[host].lemma === tokens[governor]?.lemma),
    ...own,
    ...outer,
  ];
  const context = conjoin([], code(entry.text), evidence);
  for (const word of dependents[host])
    if (tokens[word].deprel === 'advmod') context.push(mix(context[0], code(tokens[word].lemma)));
  return entry.senses.map((sense, rank) => {
    const features = conjoin(conjoin([], code(sense), context), code(classOf(sense)), context);
    features.push(rank);
    return features;
  });
}

/** "Before she left" and "Earlier, she had left" hold connectives whether or not a corpus would mark them. */
function isSure(tree: Tree, candidate: Candidate): boolean {
  const { entry, words, top, host } = candidate;
  const { tokens, dependents } = tree;
  if (entry.sure === 'never' || (tokens[host].upos !== 'VERB' && !(shapeOf(tree, host) & SUBJECT_OR_COPULA)))
    return false;
  if (entry.sure === 'subordinator') return isSubordinator(tree, candidate) && tokens[host].deprel === 'advcl';
  // "Before that she left" is easily parsed as a subordinate clause that stands alone.
  if (tokens[top].deprel === 'mark') return tokens[host].head < 0 && opensSentence(tokens, words[0]);
  // "In contrast to earlier work" is a preposition.
  if (!/^(advmod|obl)/.test(tokens[top].deprel) || /^(to|of|with)$/.test(tokens[top + 1]?.lemma)) return false;
  if (entry.sure === 'adverbial') return true;
  // The phrase may have words of its own: "two days earlier".
  let first = top;
  while (dependents[first][0] < first && tokens[dependents[first][0]].upos !== 'PUNCT') first = dependents[first][0];
  return top < host && (opensSentence(tokens, first) || /^(PUNCT|CCONJ)$/.test(tokens[first - 1].upos));
}

export class ConnectiveFinder {
  private readonly lexicon: ConnectiveLexicon;
  private readonly detector: Ranker;
  private readonly classifier: Ranker;

  constructor(
    { header, matrices }: DiscourseModel,
    private readonly accepts = isLikelierThanNot,
  ) {
    this.lexicon = new ConnectiveLexicon(header);
    this.detector = Ranker.unpack(matrices.connectives);
    this.classifier = Ranker.unpack(matrices.senses);
  }

  /** A sentence's connectives, from left to right. No two share a word. */
  find(tree: Tree): Connective[] {
    const found: Connective[] = [];
    for (const candidate of this.lexicon.candidates(tree)) {
      if (found.some(({ words }) => words.some((word) => candidate.words.includes(word)))) continue;
      const learnt = logistic(this.detector.score(detectionFeatures(tree, candidate)));
      const probability = learnt < SURE && isSure(tree, candidate) ? SURE : learnt;
      if (!this.accepts(probability, 1)) continue;
      const ranked = this.sensesOf(tree, candidate);
      if (!this.accepts(probability, ranked[0].mass)) continue;
      const { entry, words, start, top, host, governor } = candidate;
      found.push({ entry, words, start, top, host, governor, probability, senses: ranked.map(({ sense }) => sense) });
    }
    return found.sort((a, b) => a.words[0] - b.words[0]);
  }

  /** Each with the probability of its class. */
  private sensesOf(tree: Tree, candidate: Candidate): { sense: string; mass: number }[] {
    const { senses } = candidate.entry;
    if (senses.length === 1) return [{ sense: senses[0], mass: 1 }];
    const probabilities = softmax(senseFeatures(tree, candidate).map((features) => this.classifier.score(features)));
    const classes = senses.map(classOf);
    const massOf = (name: string): number =>
      probabilities.reduce((sum, probability, at) => (classes[at] === name ? sum + probability : sum), 0);
    // The likeliest class comes first, though another may have the likeliest sense.
    return senses
      .map((sense, at) => ({ sense, probability: probabilities[at], mass: massOf(classes[at]) }))
      .sort((a, b) => b.mass - a.mass || b.probability - a.probability)
      .filter(({ probability }, rank) => rank === 0 || probability >= PLAUSIBLE);
  }
}
