// Names with an "and" in them, which are one thing and not two.
import { wordSet } from '../../core/collections.js';
import { loadLexicon } from '../../lexicon/lexicon.js';
import type { Tree } from './tree.js';

/** The nouns that head the names of bodies, and of their laws and papers. */
const INSTITUTIONS = wordSet(
  'academy act administration agency alliance army assembly association authority bank board bureau center centre chamber club college ' +
    'commission committee company conference congress convention corporation council court department directorate division faculty federation ' +
    'force foundation fund gallery government group hospital house institute institution journal laboratory league library minister ministry ' +
    'museum navy office organisation organization parliament party police program programme railroad railway school secretary senate service ' +
    'society survey treaty tribunal trust union university',
);

const isCapitalized = ({ tokens }: Tree, word: number): boolean => /^\p{Lu}\p{Ll}/u.test(tokens[word].form);

function isInstitution(tree: Tree, word: number): boolean {
  const noun = tree.tokens[word].form.toLowerCase();
  return isCapitalized(tree, word) && (INSTITUTIONS.has(noun) || INSTITUTIONS.has(noun.replace(/s$/, '')));
}

/** "Health" and "Trade" name a field, as "England" and "Barclays" do not. */
function isField(tree: Tree, word: number): boolean {
  const lexicon = loadLexicon();
  const lemmas = lexicon.baseForms(tree.tokens[word].form, 'n');
  return (
    isCapitalized(tree, word) &&
    !isInstitution(tree, word) &&
    lemmas.some((lemma) => !lexicon.isCapitalized(lemma, lexicon.senses(lemma, 'n')[0]))
  );
}

/** Whether the first conjunct only describes the head of the last: "the Food and Drug Administration". */
export function sharesInstitution(tree: Tree, first: number): boolean {
  const last = tree.children(first, 'conj').at(-1);
  if (last === undefined || !isInstitution(tree, last) || tree.child(last, 'det') >= 0) return false;
  if (!isCapitalized(tree, first) || isInstitution(tree, first) || !isCapitalized(tree, last - 1)) return false;
  return tree.child(first, 'nmod') < 0 && tree.child(first, 'det') >= 0 && isField(tree, first);
}

/** Whether a word and its conjuncts are, or are part of, one name. */
export function isOneName(tree: Tree, first: number): boolean {
  const { tokens } = tree;
  const others = tree.children(first, 'conj');
  const last = others.at(-1);
  if (last === undefined || ![first, ...others].every((word) => isCapitalized(tree, word))) return false;
  if (others.some((word) => tree.child(word, 'det') >= 0 || tree.child(word, 'case') >= 0)) return false;
  if (tokens[tree.child(last, 'cc')]?.lemma !== 'and') return false;
  const { deprel, head } = tokens[first];
  // "The Department of Health and Social Care", wherever the tree hangs the care.
  const [body, field] = isInstitution(tree, first)
    ? [first, tree.child(first, 'nmod')]
    : [head, deprel === 'nmod' ? first : -1];
  if (field >= 0 && isInstitution(tree, body) && [field, ...others].every((word) => isField(tree, word))) return true;
  // "Johnson and Johnson sells soap."
  const verb = deprel.startsWith('nsubj') && [head, ...tree.children(head, 'aux'), ...tree.children(head, 'cop')];
  if (verb && others.length === 1 && verb.some((word) => tokens[word].xpos === 'VBZ' || tokens[word].form === 'was'))
    return tokens[first].upos === 'PROPN' && tokens[last].upos === 'PROPN';
  const words = tokens.slice(first, last + 1).map(({ form }) => form.toLowerCase());
  return loadLexicon().has(words.join(' '), 'n');
}
