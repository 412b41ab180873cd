// A story's own words for a thing or an event, short enough to be an answer.
import type { Entity } from '../knowledge/world.js';
import { describedBy } from '../reading/naming.js';
import type { Line } from '../reading/text.js';
import type { StoryRecord, Told } from './record.js';

const MAX_WORDS = 12;
const IN_PHRASE = /^(amod|compound|nummod|flat|nmod:desc|fixed)/;
const DANGLING = /^(ADP|DET|CCONJ|SCONJ|PART|AUX|PUNCT)$/;

/** As written, cut at a word that can end a phrase. */
export function textOf({ tokens }: Line, words: number[]): string {
  const sorted = [...new Set(words)].sort((a, b) => a - b).filter((word) => !/^["“”]$/.test(tokens[word].form));
  while (tokens[sorted[0]]?.upos === 'PUNCT') sorted.shift();
  const write = (): string =>
    sorted
      .map((word, at) => {
        const { form, start } = tokens[word];
        const clings = at === 0 || tokens[sorted[at - 1]].end === start || /^[,;]$/.test(form);
        return (clings ? '' : ' ') + form;
      })
      .join('');
  const isLong = (): boolean => (write().match(/[\p{L}\p{N}]+/gu) ?? []).length > MAX_WORDS;
  if (isLong())
    while (isLong() || (sorted.length > 1 && DANGLING.test(tokens[sorted.at(-1) as number].upos))) sorted.pop();
  while (tokens[sorted.at(-1) ?? -1]?.upos === 'PUNCT') sorted.pop();
  return write();
}

export function subtree(line: Line, word: number, keeps = (_: number): boolean => true): number[] {
  return [word, ...line.tree.dependents[word].filter(keeps).flatMap((each) => subtree(line, each, keeps))];
}

/** A noun with what tells it from others, and without its article: "red box", "jar of honey", "Tom's house". */
export function phraseWords(line: Line, head: number): number[] {
  const { tokens, tree } = line;
  const belongs = (word: number): boolean => {
    const { deprel, upos } = tokens[word];
    if (deprel === 'nmod:poss') return upos !== 'PRON';
    if (deprel === 'nmod') return /^(of|about)$/.test(tree.marking(word, 'case'));
    return IN_PHRASE.test(deprel) || (deprel === 'advmod' && tokens[head].upos === 'ADJ' && word === head - 1);
  };
  const isInner = (word: number): boolean => !/^(acl|appos|advcl|parataxis)/.test(tokens[word].deprel);
  return [head, ...tree.dependents[head].filter(belongs).flatMap((word) => subtree(line, word, isInner))];
}

/** "Lucy", "red box". Whoever tells the story has no other name than "narrator". */
export function nameOf({ named, name, label }: Entity): string {
  if (/^(I|we)$/.test(name)) return 'narrator';
  return named ? name : label.replace(/^(the|my|our|your|his|her) /, '');
}

/** What a word stands for: a name if there is one, and for a pronoun the story's phrase. Empty if nobody knows. */
export function namesAt(record: StoryRecord, line: Line, head: number, prefersName = true): string[] {
  const entities = record
    .entitiesAt(line, head)
    .filter(({ name }) => !/^(speaker|someone|something|he|she|you)$/.test(name));
  const isPronoun = /^(PRON|DET)$/.test(line.tokens[head].upos);
  const isNamed = prefersName && entities.length === 1 && entities[0].named;
  if (isPronoun || isNamed) return [...new Set(entities.map(nameOf))];
  const twin = line.tokens[head].upos === 'PROPN' && !prefersName ? describedBy(line, head) : -1;
  return [textOf(line, phraseWords(line, twin < 0 ? head : twin))];
}

/** A clause with its complements, and without its conjunction or the clauses that are merely joined to it. */
export function clauseText({ line, clause }: Told, { subject = true, marker = false, joined = false } = {}): string {
  const { tokens, clauses } = line;
  const keeps = (word: number): boolean => {
    const { deprel, head, lemma, xpos } = tokens[word];
    const isClause = clauses.some(({ predicate }) => predicate === word);
    if (head !== clause.predicate)
      return !(isClause && (deprel === 'parataxis' || (deprel === 'acl:relcl' && word < clause.predicate)));
    if (deprel === 'mark' || xpos === 'WRB') return marker || lemma === 'to';
    if (deprel.startsWith('nsubj')) return subject;
    if (isClause && deprel === 'conj')
      return (joined || clause.copular) && line.tree.children(word, 'nsubj').length === 0;
    if (isClause && deprel === 'advcl') return word > head && line.tree.marking(word, 'mark') === 'to';
    if (/^(obl|advmod)/.test(deprel) && word < head) return !/^(so|then|therefore)$/.test(lemma) && word >= head - 2;
    return !/^(cc|parataxis|discourse|vocative|punct)$/.test(deprel);
  };
  return textOf(line, subtree(line, clause.predicate, keeps));
}
