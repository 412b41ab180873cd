import { extractClauses } from '../../src/language/clauses/extract.js';
import { makeToken } from '../../src/language/sentence.js';

const UNIVERSAL = {
  NN: 'NOUN',
  NNS: 'NOUN',
  NNP: 'PROPN',
  PRP: 'PRON',
  PRP$: 'PRON',
  DT: 'DET',
  JJ: 'ADJ',
  IN: 'ADP',
  TO: 'PART',
  CC: 'CCONJ',
  CD: 'NUM',
  RB: 'ADV',
  MD: 'AUX',
  '.': 'PUNCT',
};

/** A sentence from words written `form[=lemma]/tag/head/label[/name tag]`, with heads counted from 1. */
export function tree(written: string) {
  let end = -1;
  const tokens = written.split(' ').map((word) => {
    const [spelling, xpos, head, deprel, ner = 'O'] = word.split('/');
    const [form, lemma = xpos === 'NNP' ? form : form.toLowerCase()] = spelling.split('=');
    const token = makeToken(form, end + 1, end + 1 + form.length);
    end = token.end;
    const upos = deprel === 'cop' || deprel === 'aux' ? 'AUX' : (UNIVERSAL[xpos] ?? 'VERB');
    return Object.assign(token, { lemma, upos, xpos, head: Number(head) - 1, deprel, ner });
  });
  return { start: 0, end, tokens, clauses: extractClauses(tokens) };
}
