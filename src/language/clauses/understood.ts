// The finer points of who does what, which need all the clauses of a sentence.
import { wordSet } from '../../core/collections.js';
import type { Argument, Clause } from '../clause.js';
import { surfaceRole } from './arguments.js';
import type { ClauseTree } from './grammar.js';
import { hasSubject } from './verb-group.js';

/** With these verbs and prepositions, it is the object that does what a gerund says: "kept him from leaving". */
const HINDERING = wordSet('prevent stop keep ban bar block prohibit forbid discourage dissuade deter');
const ACCUSING = wordSet('accuse suspect charge indict arrest sue try prosecute investigate');
const CLEARING = wordSet('acquit clear absolve exonerate');
const JUDGING = wordSet('thank praise blame criticize criticise fine punish jail convict sentence reward talk trick');
/** With these it is the subject that does not do it, or only thinks of it: "innocent of stealing", "dreams of flying". */
const ABSTAINING = /^(?:(?:innocent|incapable|short) of|(?:refrain|abstain|desist|far) from|(?:decide|vote) against)$/;
const CONSIDERING = /^(?:dream|think|afraid|warn|advise) (?:of|about|against)$/;

const TIME =
  /^(?:\d{4}|noon|midnight|dawn|dusk|nightfall|morning|evening|then|now|tomorrow|end|[A-Z][a-z]+day|(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber)$/;

const objectsOf = ({ arguments: parts }: Clause): Argument[] => parts.filter(({ role }) => role === 'object');
const borrowed = (parts: Argument[], role: Argument['role']): Argument[] =>
  parts.map(({ head }) => ({ role, head, preposition: '', understood: true }));

function controlGerund(tree: ClauseTree, clause: Clause, parent: Clause): void {
  const { predicate, marker } = clause;
  if (hasSubject(tree, predicate)) return;
  const { head } = tree.tokens[predicate];
  const governing = `${tree.tokens[head].lemma} ${marker}`;
  const isDenied = parent.predicate === head ? parent.negated : tree.hasWord(head, tree.grammar.not);
  if (CONSIDERING.test(governing) || (ABSTAINING.test(governing) && isDenied)) clause.context ??= 'hypothetical';
  else if (ABSTAINING.test(governing) || (governing === 'guilty of' && isDenied)) clause.negated = true;
  if (!/^(?:from|of|with|for|into)$/.test(marker)) return;
  if (HINDERING.has(parent.verb) && marker === 'from') {
    if (parent.negated) clause.context ??= 'hypothetical';
    else clause.negated = true;
  } else if (ACCUSING.has(parent.verb) || (CLEARING.has(parent.verb) && marker !== 'with')) {
    if (CLEARING.has(parent.verb) && marker !== 'for') clause.negated = !parent.negated;
    clause.context ??= 'reported';
    clause.claimant = parent.arguments.find(({ role }) => role === 'subject')?.head ?? -1;
  } else if (!JUDGING.has(parent.verb)) return;
  else if (parent.negated || tree.hasWord(parent.predicate, tree.grammar.wrongly)) clause.context ??= 'hypothetical';
  if (objectsOf(parent).length === 0) return;
  const own = clause.arguments.filter(({ understood }) => !understood);
  clause.arguments = [...own, ...borrowed(objectsOf(parent), surfaceRole(tree, clause))];
}

/** In "washed, peeled and sliced the leeks" each verb of the row has the last one's object. */
function shareObject(tree: ClauseTree, last: Clause, clauses: readonly Clause[]): void {
  const row = clauses.filter(
    ({ predicate }) => predicate === last.parent || tree.tokens[predicate].head === last.parent,
  );
  let next = last.predicate;
  for (const clause of row.toReversed()) {
    if (clause.predicate >= next) continue;
    const adjoins = tree.tokens.slice(clause.predicate + 1, next).every(({ upos }) => /^(?:PUNCT|CCONJ)$/.test(upos));
    if (!adjoins || clause.copular || clause.passive || !tree.grammar.isTransitive?.(clause.verb)) return;
    if (objectsOf(clause).length === 0) clause.arguments.push(...borrowed(objectsOf(last), 'object'));
    next = clause.predicate;
  }
}

/** "Was delivered by noon" and "wurde von 2006 bis 2008 gebaut" name no agent. */
function dropTimeAsAgent(tree: ClauseTree, { arguments: parts }: Clause): void {
  for (const part of parts) {
    const preposition = part.role === 'subject' ? tree.marking(part.head, 'case') : '';
    if (preposition && TIME.test(tree.tokens[part.head].lemma)) Object.assign(part, { role: 'oblique', preposition });
  }
}

export function fillUnderstood(tree: ClauseTree, clauses: readonly Clause[]): void {
  for (const clause of clauses) {
    const { deprel, head } = tree.tokens[clause.predicate];
    if (deprel === 'conj' && tree.children(head, 'conj').length > 1) shareObject(tree, clause, clauses);
    if (clause.passive) dropTimeAsAgent(tree, clause);
    if (tree.tag(clause.predicate) !== 'VBG' || clause.marker === '') continue;
    const parent = clauses.find(({ predicate }) => predicate === clause.parent);
    if (parent) controlGerund(tree, clause, parent);
  }
}
