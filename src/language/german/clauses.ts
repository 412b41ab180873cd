// German marks its clauses well: by a comma, an opening word and the place of the finite verb. The network does not always heed them.
import { ACCUSATIVE, DATIVE, GENITIVE, NOMINATIVE, phraseCells } from './agreement.js';
import type { GermanLemmatizer } from './lemmatizer.js';
import type { GermanTree } from './tree.js';
import { finiteVerb, isVerb, SAYING, SUBJECT, type VerbForms } from './verbs.js';

const RELATIVE = /^(?:de[mnr]|die|das|denen|dessen|deren|welche[mnrs]?)$/;
const ARGUMENT = /^(?:nsubj|obj|iobj|obl|nmod|det|dep|expl)/;
/** How many words before its clause an antecedent is looked for. */
const REACH = 25;

/** A word that only announces a clause: the "dazu" of "führt dazu, dass". */
export const CORRELATE = /^dar?(?:an|auf|aus|bei|für|gegen|mit|nach|über|um|von|vor|zu)$/;
const ADVERBIAL = /^(?:weil|da|obwohl|obgleich|nachdem|bevor|ehe|während|indem|sobald|seitdem|falls|sofern)$/;

/** The pronoun that opens a clause whose finite verb comes after it, as in ", mit dem sie sprach", or -1. */
export function relativePronoun(tree: GermanTree, clause: number, forms: VerbForms): number {
  const { tokens, words, dependents } = tree;
  const [opener = -1] = dependents[clause].filter((word) => !/^(?:punct|cc)$/.test(tokens[word].deprel));
  if (opener < 0 || opener > clause || !ARGUMENT.test(tokens[opener].deprel) || tokens[clause].head < 0) return -1;
  // "dessen Hund"
  const pronoun = dependents[opener].find((word) => /^de(?:ssen|ren)$/.test(words[word])) ?? opener;
  if (!RELATIVE.test(words[pronoun])) return -1;
  const before = tokens[pronoun - (tokens[pronoun - 1]?.upos === 'ADP' ? 2 : 1)];
  if (tokens[clause].deprel.startsWith('acl')) return pronoun;
  const finite = finiteVerb(tree, forms, clause);
  // In ", das ist gut" the verb comes second, and not last.
  const isLast =
    finite >= clause &&
    (finite > opener + 1 || !dependents[clause].some((word) => word > finite && ARGUMENT.test(tokens[word].deprel)));
  return isLast && (before?.form === ',' || (before?.upos === 'CCONJ' && tokens[clause].deprel === 'conj'))
    ? pronoun
    : -1;
}

/** The same genders and numbers in every case. */
function inAnyCase(cells: number): number {
  const columns = [NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE].reduce(
    (all, row, at) => all | ((cells & row) >> (4 * at)),
    0,
  );
  return columns * 0x1111;
}

/** Hangs a relative clause on the nearest noun that its pronoun agrees with, unless it hangs on such a noun already. */
export function attachRelative(tree: GermanTree, clause: number, forms: VerbForms, lemmatizer: GermanLemmatizer): void {
  const { tokens, words } = tree;
  const token = tokens[clause];
  const pronoun = relativePronoun(tree, clause, forms);
  if (pronoun < 0 || tree.first(clause, /^cc$/) >= 0) return;
  const wanted = inAnyCase(phraseCells(tree, pronoun, lemmatizer));
  const agrees = (noun: number): boolean =>
    /^(?:NOUN|PROPN|PRON)$/.test(tokens[noun].upos) &&
    !/^(?:compound|flat|det)/.test(tokens[noun].deprel) &&
    words[noun] !== 'sich' &&
    !tree.isWithin(noun, clause) &&
    ((phraseCells(tree, noun, lemmatizer) & wanted) !== 0 ||
      (words[pronoun] === 'die' && tree.first(noun, /^conj$/) >= 0));
  let noun = token.head;
  if (noun > pronoun || !agrees(noun)) {
    noun = pronoun - 1;
    while (noun >= 0 && pronoun - noun < REACH && !agrees(noun)) noun--;
  }
  if (noun >= 0 && agrees(noun)) Object.assign(token, { head: noun, deprel: 'acl' });
}

/** A clause with "dass" or "ob" is its verb's complement, and one with "weil" is not. */
function labelByMarker(tree: GermanTree, clause: number, marker: number): void {
  const { tokens, words } = tree;
  const token = tokens[clause];
  const above = tokens[token.head];
  if (token.deprel === 'ccomp') {
    if (ADVERBIAL.test(words[marker])) token.deprel = 'advcl';
    // "…, dass er kam und dass sie ging"
    else if (above.deprel === 'ccomp' && tree.first(clause, /^cc$/) >= 0) token.deprel = 'conj';
  } else if (token.deprel === 'advcl' && above.upos === 'VERB' && tree.first(token.head, /^ccomp$/) < 0) {
    // "so dass", "ohne dass", "als ob"; "so laut, dass"
    const bound = tokens[marker - 1]?.form !== ',' && marker > 0;
    if (/^(?:dass|daß|ob)$/.test(words[marker]) && !bound && !words.slice(0, marker).includes('so'))
      token.deprel = 'ccomp';
  }
}

/** Settles whether a clause is its verb's complement, as a statement beside a verb of saying is. */
export function labelComplement(
  tree: GermanTree,
  clause: number,
  forms: VerbForms,
  lemmatizer: GermanLemmatizer,
): void {
  const { tokens, words } = tree;
  const token = tokens[clause];
  const { head, deprel } = token;
  if (
    head >= 0 &&
    CORRELATE.test(words[head]) &&
    tokens[head].head >= 0 &&
    words[tree.first(clause, /^mark$/)] === 'dass'
  )
    Object.assign(token, { head: tokens[head].head, deprel: 'ccomp' });
  if (token.head !== head || !/^(?:acl|advcl|ccomp|conj|parataxis)$/.test(deprel)) return;
  const marker = tree.first(clause, /^mark$/);
  const finite = finiteVerb(tree, forms, clause);
  const hasZu = words[marker] === 'zu';
  // "Es ist leicht zu lesen."
  if (deprel === 'acl' && hasZu && finite < 0 && isVerb(tokens[head])) token.deprel = 'xcomp';
  if (marker >= 0 && !hasZu) labelByMarker(tree, clause, marker);
  if (deprel === 'acl' || (marker >= 0 && !hasZu) || tokens[head].upos !== 'VERB') return;
  if (tree.first(head, /^ccomp$/) >= 0 || (clause > head && tree.first(clause, /^cc$/) >= 0)) return;
  // A verb that comes first opens a condition: "Regnet es, sagt er ab."
  if (finite <= 0 || /^[,"„»]$/.test(words[finite - 1]) || tree.first(clause, /^(?:[nc]subj|expl)/) < 0) return;
  const prefix = words[tree.first(head, /^compound:prt$/)] ?? '';
  const says = SAYING.has(prefix + lemmatizer.lemma(tokens[head], forms[head] === 'PP'));
  // "Er schrieb einen Brief, sie las."
  const hasObject = deprel !== 'advcl' && tree.all(head, /^obj$/).some((word) => tokens[word].upos === 'NOUN');
  const isQuoted = clause < head && words[head - 1] === ',' && /^(?:["“«]|'')$/.test(words[head - 2]);
  if (!(says && !hasObject) && !isQuoted) return;
  // What is conjoined after it is said too.
  for (const word of clause > head ? tree.all(head, /^conj$/) : []) if (word > clause) tokens[word].head = clause;
  token.deprel = 'ccomp';
}

/** In "…, und die Kosten sanken" what stands before the second verb of two main clauses is its subject. */
export function labelSecondSubject(tree: GermanTree, clause: number, forms: VerbForms): void {
  const { tokens } = tree;
  const { head, deprel } = tokens[clause];
  if (deprel !== 'conj' || forms[clause] !== 'FIN' || tokens[head].head >= 0 || tree.first(clause, SUBJECT) >= 0)
    return;
  const object = tree.first(clause, /^obj$/);
  if (object >= 0 && object < clause && tree.first(head, /^(?:mark|aux)/) < 0) tokens[object].deprel = 'nsubj';
}
