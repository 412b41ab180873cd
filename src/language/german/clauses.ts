// German marks its clauses well: by a comma, an opening word and the place of the finite verb. The network does not always heed them.
import { ACCUSATIVE, DATIVE, GENITIVE, NOMINATIVE, phraseCells } from './agreement.js';
import type { GermanLemmatizer } from './lemmatizer.js';
import type { GermanTree } from './tree.js';
import { finiteVerb, SAYING, SUBJECT, type VerbForms } from './verbs.js';

const RELATIVE = /^(?:de[mnr]|die|das|denen|dessen|deren|welche[mnrs]?)$/;
const ARGUMENT = /^(?:nsubj|obj|iobj|obl|nmod|det|dep|expl)/;
/** How many words before its clause an antecedent is looked for. */
const REACH = 25;

/** With their prefixes these say too: "…, teilte sie mit". */
const SAYING_WITH_PREFIX = /^(?:teilen|fügen|geben|kündigen)$/;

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

/** A clause with "dass" or "ob", or a statement beside a verb of saying, is that verb's complement. */
export function labelComplement(
  tree: GermanTree,
  clause: number,
  forms: VerbForms,
  lemmatizer: GermanLemmatizer,
): void {
  const { tokens, words } = tree;
  const token = tokens[clause];
  if (token.deprel !== 'advcl' || tokens[token.head].upos !== 'VERB' || tree.first(token.head, /^ccomp$/) >= 0) return;
  const marker = tree.first(clause, /^mark$/);
  if (marker >= 0) {
    // "so dass", "ohne dass", "als ob"; "so laut, dass"
    const bound = tokens[marker - 1]?.form !== ',' && marker > 0;
    if (/^(?:dass|daß|ob)$/.test(words[marker]) && !bound && !words.slice(0, marker).includes('so'))
      token.deprel = 'ccomp';
    return;
  }
  const finite = finiteVerb(tree, forms, clause);
  // A verb that comes first opens a condition: "Regnet es, sagt er ab."
  const first = finite === 0 || tokens[finite - 1]?.upos === 'PUNCT';
  const states = finite >= 0 && !first && tree.first(clause, SUBJECT) >= 0;
  const verb = lemmatizer.lemma(tokens[token.head], forms[token.head] === 'PP');
  const says = SAYING.has(verb) || (SAYING_WITH_PREFIX.test(verb) && tree.first(token.head, /^compound:prt$/) >= 0);
  if (states && says) token.deprel = 'ccomp';
}
