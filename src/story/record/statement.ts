// A clause with all its roles, whether or not the theory knows what it brings about.
import type { Argument, Clause, GrammaticalRole } from '../../language/clause.js';
import { NOMINAL, prepositionOf } from '../reading/frames.js';
import { describedBy, portionOf } from '../reading/naming.js';
import { type Standing, standingOf } from '../reading/narrative.js';
import type { Line } from '../reading/text.js';

export type Role = GrammaticalRole | 'verb' | 'modifier';

export interface Part {
  role: Role;
  head: number;
  preposition: string;
  /** The tree hangs it on a noun, and not on the verb. It may well be wrong in that. */
  attached?: boolean;
}

export interface Statement {
  line: Line;
  clause: Clause;
  standing: Standing;
  parts: Part[];
  /** The role of each of its words, among them those of the arguments that it borrows. */
  roles: Map<number, Role>;
}

const PLACE_ADVERB = /^(home|upstairs|downstairs|outside|inside|outdoors|indoors|online|abroad)$/;

/** The words under one, without those of other clauses. */
export function wordsUnder(line: Line, word: number): number[] {
  const inner = line.tree.dependents[word].filter((each) => !line.clauses.some(({ predicate }) => predicate === each));
  return [word, ...inner.flatMap((each) => wordsUnder(line, each))];
}

/** A sentence with no verb is kept too, as if its head were said to be. */
function clausesOf({ clauses, tokens }: Line): Clause[] {
  const predicate = tokens.findIndex(({ head }) => head < 0);
  if (predicate < 0 || clauses.some((clause) => clause.predicate === predicate)) return clauses;
  const complement = { role: 'complement' as const, head: predicate, preposition: '', understood: false };
  const flags = { negated: false, passive: false, imperative: false, generic: false };
  const rest = { particle: '', modal: '', marker: '', context: null, stance: null, claimant: -1, parent: -1 };
  return [
    { predicate, copular: true, verb: 'be', arguments: [complement], tense: 'none', ...flags, ...rest },
    ...clauses,
  ];
}

/** In "the gloves, which she found and put away", both verbs have the gloves. */
function argumentsOf({ clauses, tokens }: Line, clause: Clause): Argument[] {
  const first =
    tokens[clause.predicate].deprel === 'conj'
      ? clauses.find(({ predicate }) => predicate === clause.parent)
      : undefined;
  const isBare = !clause.copular && clause.arguments.every(({ role, understood }) => role === 'oblique' || understood);
  const shared = isBare
    ? first?.arguments.filter(({ role, understood }) => role === 'object' && understood)
    : undefined;
  return [...clause.arguments, ...(shared ?? [])];
}

function partsOf(line: Line, clause: Clause, own: number[]): Part[] {
  const { tokens } = line;
  const parts = argumentsOf(line, clause).map(({ role, head, preposition }): Part => {
    if (
      role !== 'subject' &&
      !preposition &&
      PLACE_ADVERB.test(tokens[head].lemma) &&
      line.tree.dependents[head].length === 0
    )
      return { role: 'oblique', head, preposition: 'at' };
    return { role, head, preposition: preposition && (prepositionOf(line, head) || preposition) };
  });
  for (const head of own.filter((word) => !parts.some((part) => part.head === word)).sort((a, b) => a - b)) {
    const { upos, lemma, deprel, head: governor } = tokens[head];
    const first = deprel === 'conj' ? parts.find((part) => part.head === governor) : undefined;
    const preposition = NOMINAL.test(upos) || upos === 'NUM' ? prepositionOf(line, head) : '';
    if (first && !preposition) parts.push({ ...first, head });
    else if (preposition && portionOf(line, governor < 0 ? head : governor) !== head)
      parts.push({ role: 'oblique', head, preposition, attached: true });
    else if (deprel === 'advmod' && PLACE_ADVERB.test(lemma)) parts.push({ role: 'oblique', head, preposition: 'at' });
  }
  return parts;
}

export function statementsOf(line: Line): Statement[] {
  const { tokens } = line;
  return clausesOf(line).map((clause) => {
    const own = wordsUnder(line, clause.predicate);
    const parts = partsOf(line, clause, own);
    const roles = new Map<number, Role>(own.map((word) => [word, 'modifier']));
    if (!clause.copular) roles.set(clause.predicate, 'verb');
    for (const { role, head } of parts.filter((part) => part.role !== 'clause')) {
      const isBorrowed = !own.includes(head);
      for (const word of head === clause.predicate ? [head] : wordsUnder(line, head)) {
        const isHead = word === head || describedBy(line, word) === head || portionOf(line, head) === word;
        const isName = /^(flat|compound)/.test(tokens[word].deprel) && tokens[word].head === head;
        if (isHead || (isName && tokens[word].upos === 'PROPN')) roles.set(word, role);
        else if (isBorrowed && tokens[word].head === head && /^(amod|compound|num|nmod:poss)/.test(tokens[word].deprel))
          roles.set(word, 'modifier');
      }
    }
    return { line, clause, standing: standingOf(line, clause), parts, roles };
  });
}

export const partsWith = ({ parts }: Statement, ...roles: Role[]): Part[] =>
  parts.filter(({ role }) => roles.includes(role));

export const deprelOf = ({ line, clause }: Statement): string => line.tokens[clause.predicate].deprel;
