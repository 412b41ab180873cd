// The treebank that the network learns from has only universal tags. STTS tags and features follow from its trees by rule.
import type { Token } from '../sentence.js';
import {
  ACCUSATIVE,
  cellFeatures,
  DATIVE,
  GENITIVE,
  governedBy,
  NOMINATIVE,
  narrow,
  PLURAL,
  phraseCells,
  SINGULAR,
} from './agreement.js';
import { relativePronoun } from './clauses.js';
import { CONTRACTIONS } from './contractions.js';
import type { GermanLemmatizer } from './lemmatizer.js';
import { GermanTree } from './tree.js';
import {
  AUXILIARY,
  finiteFeatures,
  finiteVerb,
  isPluralVerb,
  isVerb,
  SUBJECT,
  type VerbForms,
  verbForms,
} from './verbs.js';

const MODAL = /^(?:können|müssen|dürfen|sollen|wollen|mögen|möchten)$/;
const PERSONAL = /^(?:ich|du|er|sie|es|'s|wir|ihr|mich|dich|ihn|mir|dir|ihm|ihnen|uns|euch)$/;
const POSSESSIVE = /^(?:[mds]ein|ihr|unse?r|eue?r)(?:e[mnrs]?)?$/;
const D_WORD = /^(?:de[mnrs]|die|das|denen|dessen|deren)$/;
const DEMONSTRATIVE = /^(?:dies|jen|d(?:e[mnrs]|ie|as)(?:selb|jenig))/;
const W_WORD = /^(?:we[mnr]|was|wessen|welche[mnrs]?)$/;
const PREPOSITIONAL = 'r?(?:an|auf|aus|bei|durch|für|gegen|hinter|in|mit|nach|neben|über|um|unter|von|vor|zu|zwischen)';
const W_ADVERB = new RegExp(`^(?:wo(?:${PREPOSITIONAL}|her|hin)?|wann|warum|weshalb|wieso|wie)$`);
const PRONOMINAL_ADVERB = new RegExp(
  `^(?:(?:da|hier)${PREPOSITIONAL}|deshalb|daher|deswegen|trotzdem|außerdem|zudem)$`,
);
const PLAIN_TAGS: Record<string, string | undefined> = {
  NOUN: 'NN',
  PROPN: 'NE',
  NUM: 'CARD',
  INTJ: 'ITJ',
  X: 'FM',
  SYM: 'XY',
};
const NONFINITE_FEATURES = {
  INF: 'VerbForm=Inf',
  IZU: 'VerbForm=Inf',
  PP: 'VerbForm=Part',
  IMP: 'Mood=Imp|VerbForm=Fin',
};
/** The subjects that "mich", "uns" and the like point back to. */
const REFLEXIVE_OF = new Map(
  Object.entries({ mich: 'ich', mir: 'ich', dich: 'du', dir: 'du', uns: 'wir', euch: 'ihr' }),
);

/** Whether the word is the pronoun of a relative clause. "Was" and "wer" count only in one that modifies a noun. */
function isRelative(tree: GermanTree, word: number, forms: VerbForms): boolean {
  const { tokens, words } = tree;
  const { head } = tokens[word];
  if (head < 0) return false;
  if (/^w(?:as|er)$/.test(words[word])) return tokens[head].deprel.startsWith('acl') && tokens[word - 1]?.form === ',';
  return [head, tokens[head].head].some((clause) => clause >= 0 && relativePronoun(tree, clause, forms) === word);
}

function pronounTag(tree: GermanTree, at: number, forms: VerbForms): string {
  const { upos, deprel, head } = tree.tokens[at];
  const word = tree.words[at];
  const attributive = deprel.startsWith('det') || (upos === 'DET' && head > at && !/^(?:nsubj|obj|obl)/.test(deprel));
  const use = attributive ? 'AT' : 'S';
  if (/^de(?:ssen|ren)$/.test(word) && head > at) return isRelative(tree, at, forms) ? 'PRELAT' : 'PDAT';
  if (D_WORD.test(word) && isRelative(tree, at, forms)) return 'PRELS';
  if (attributive && (D_WORD.test(word) || /^ein(?:e[mnrs]?)?$/.test(word))) return 'ART';
  if (POSSESSIVE.test(word) && (attributive || word !== 'ihr')) return `PPOS${use}`;
  if (word === 'sich' || word === 'einander') return 'PRF';
  if (PERSONAL.test(word))
    return head >= 0 && REFLEXIVE_OF.has(word) && REFLEXIVE_OF.get(word) === tree.words[tree.first(head, SUBJECT)]
      ? 'PRF'
      : 'PPER';
  if (PRONOMINAL_ADVERB.test(word)) return 'PAV';
  if (W_ADVERB.test(word)) return 'PWAV';
  if (W_WORD.test(word) && !attributive && isRelative(tree, at, forms)) return 'PRELS';
  if (W_WORD.test(word)) return `PW${use}`;
  return D_WORD.test(word) || DEMONSTRATIVE.test(word) ? `PD${use}` : `PI${use}`;
}

/** The STTS tag (Schiller et al. 1999) of any word but a verb. */
function tagOf(tree: GermanTree, at: number, forms: VerbForms): string {
  const { upos, deprel, head } = tree.tokens[at];
  const word = tree.words[at];
  if (deprel === 'compound:prt') return 'PTKVZ';
  if (/\p{L}-$/u.test(word)) return 'TRUNC';
  if (word === 'nicht') return 'PTKNEG';
  switch (upos) {
    case 'PUNCT':
      return word === ',' ? '$,' : /^[.!?;:]+$/.test(word) && word !== '...' ? '$.' : '$(';
    case 'PRON':
    case 'DET':
      return pronounTag(tree, at, forms);
    case 'ADJ':
      return (deprel === 'amod' || (deprel === 'conj' && tree.tokens[head]?.deprel === 'amod')) &&
        /(?:e[mnrs]?|\.)$/.test(word)
        ? 'ADJA'
        : 'ADJD';
    case 'ADV':
      return W_ADVERB.test(word) ? 'PWAV' : PRONOMINAL_ADVERB.test(word) ? 'PAV' : 'ADV';
    case 'PART':
      return word === 'zu' ? (deprel === 'mark' ? 'PTKZU' : 'PTKA') : 'ADV';
    case 'CCONJ':
      return 'KON';
    case 'SCONJ':
    case 'ADP':
      if (deprel === 'mark' || upos === 'SCONJ') return /^(?:um|ohne|statt|anstatt)$/.test(word) ? 'KOUI' : 'KOUS';
      if (word === 'als' || word === 'wie') return 'KOKOM';
      return CONTRACTIONS.has(word) ? 'APPRART' : head >= 0 && head < at ? 'APPO' : 'APPR';
    default:
      return PLAIN_TAGS[upos] ?? 'XY';
  }
}

/** Narrows what each noun phrase's own words allow by its place in the tree. */
function settleCells(tree: GermanTree, forms: VerbForms, lemmatizer: GermanLemmatizer): number[] {
  const { tokens, words } = tree;
  const settled = tokens.map(() => 0);
  const caseOf = (word: number): number =>
    [NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE].find((cells) => cells & settled[word]) ?? NOMINATIVE;
  tokens.forEach(({ upos, deprel, head }, at) => {
    if (!/^(?:NOUN|PROPN|PRON)$/.test(upos) || deprel.startsWith('det')) return;
    let cells = phraseCells(tree, at, lemmatizer);
    const preposition = tree.all(at, /^case$/).findLast((word) => !/^(?:als|wie)$/.test(words[word]));
    if (preposition !== undefined) cells = narrow(narrow(cells, governedBy(words[preposition])), DATIVE);
    else if (/^(?:conj|appos|flat)/.test(deprel) && head < at) cells = narrow(cells, caseOf(head));
    else if (deprel === 'obj' || deprel === 'obl') cells = narrow(cells, ACCUSATIVE);
    else if (deprel === 'obl:arg' || deprel === 'iobj') cells = narrow(cells, DATIVE);
    else if (deprel === 'nmod' && tree.first(at, /^case$/) < 0) cells = narrow(cells, GENITIVE);
    else cells = narrow(cells, NOMINATIVE);
    const verb = SUBJECT.test(deprel) && head >= 0 && tree.first(at, /^conj$/) < 0 ? finiteVerb(tree, forms, head) : -1;
    settled[at] = verb < 0 ? cells : narrow(cells, isPluralVerb(words[verb]) ? PLURAL : SINGULAR);
  });
  return settled;
}

/** "Marias Hund", "die Hauptstadt Bayerns"; but not "die Stadt Paris". */
function isGenitiveName(tree: GermanTree, at: number): boolean {
  const { upos, deprel, head, form } = tree.tokens[at];
  if (upos !== 'PROPN' || deprel !== 'nmod' || tree.first(at, /^(?:case|det)/) >= 0) return false;
  return (head > at ? /..[^s]s$/ : /..[^aeiosu]s$|(?:ia|ka)s$/).test(form);
}

/** Fills in the lemmas, STTS tags and features that a tree lacks. */
export function describeGerman(tokens: Token[], lemmatizer: GermanLemmatizer): void {
  const tree = new GermanTree(tokens);
  const { words } = tree;
  const forms = verbForms(tree, lemmatizer);
  tokens.forEach((token, at) => {
    token.lemma ||= isGenitiveName(tree, at) ? token.form.slice(0, -1) : lemmatizer.lemma(token, forms[at] === 'PP');
  });
  const cells = settleCells(tree, forms, lemmatizer);
  tokens.forEach((token, at) => {
    const { lemma, deprel, head } = token;
    if (isVerb(token)) {
      const form = forms[at] ?? 'FIN';
      const subject = words[tree.first(AUXILIARY.test(deprel) && head >= 0 ? head : at, SUBJECT)] ?? '';
      token.xpos ||= `V${/^(?:sein|haben|werden)$/.test(lemma) ? 'A' : MODAL.test(lemma) ? 'M' : 'V'}${form}`;
      token.feats = form === 'FIN' ? finiteFeatures(words[at], lemma, subject).join('|') : NONFINITE_FEATURES[form];
      return;
    }
    token.xpos ||= tagOf(tree, at, forms);
    const agrees = deprel.startsWith('det') || token.xpos === 'ADJA' || token.xpos === 'APPRART';
    const own = agrees ? cells[head] : cells[at];
    token.feats = own ? cellFeatures(own).join('|') : token.xpos === 'PTKNEG' ? 'Polarity=Neg' : '';
  });
}
