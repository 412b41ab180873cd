import type { Clause } from '../../../src/language/clause.js';
import type { Tree } from '../../../src/language/clauses/tree.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';

/** An adjective that a sentence applies to an activity, which is the subject of "be". */
export interface Trait {
  /** The clause that names the activity, or the words that do, where the parser took them for a noun phrase. */
  activity: Clause | string;
  adjective: number;
  negated: boolean;
}

/** "Rock climbing", "skiing", and "climbing rocks" before a singular verb. */
function gerundPhrase(tree: Tree, subject: number, singular: boolean, lexicon: Lexicon): string | undefined {
  const { form, xpos, senses } = tree.tokens[subject];
  const modifiers = tree.dependents[subject].map((word) => tree.tokens[word]);
  if (modifiers.length > 1 || modifiers.some(({ deprel }) => deprel !== 'compound' && deprel !== 'amod'))
    return undefined;
  const [modifier] = modifiers;
  if (modifier?.form.endsWith('ing') && xpos === 'NNS' && singular) return `${modifier.form} ${form}`;
  const isAct = form.endsWith('ing') && senses.length > 0 && lexicon.lexname(senses[0].synset) === 'noun.act';
  return isAct && modifier?.deprel !== 'amod' ? `${form} ${modifier?.form ?? ''}` : undefined;
}

function activityOf(
  tree: Tree,
  host: number,
  clauses: readonly Clause[],
  lexicon: Lexicon,
): Trait['activity'] | undefined {
  const { tokens } = tree;
  const subject = tree.dependents[host].find((word) => /^[cn]subj/.test(tokens[word].deprel));
  if (subject === undefined) return undefined;
  const clause = clauses.find(({ predicate }) => predicate === subject);
  if (!clause)
    return gerundPhrase(tree, subject, tokens[tree.child(host, 'cop')]?.xpos === 'VBZ', lexicon)?.toLowerCase();
  return !clause.negated && (clause.marker === 'to' || tokens[subject].xpos === 'VBG') ? clause : undefined;
}

/** "Climbing rocks is dangerous", "it is dangerous to climb rocks", "skiing is a dangerous sport". */
export function traitsOf(tree: Tree, clauses: readonly Clause[], lexicon: Lexicon): Trait[] {
  const { tokens } = tree;
  return clauses.flatMap(({ copular, context, predicate, negated }) => {
    if (!copular || context !== null) return [];
    const host =
      tokens[predicate].deprel === 'conj' && tree.child(predicate, 'cop') < 0 ? tokens[predicate].head : predicate;
    const activity = activityOf(tree, host, clauses, lexicon);
    if (!activity) return [];
    const adjectives =
      tokens[predicate].upos === 'ADJ' || tokens[predicate].lemma === 'fun'
        ? [predicate]
        : tree.children(predicate, 'amod');
    // "Too dark to read" says nothing about reading.
    const plain = adjectives.filter(
      (word) => tokens[word].xpos !== 'JJR' && tokens[word].xpos !== 'JJS' && tokens[word - 1]?.lemma !== 'too',
    );
    return plain.map((adjective) => ({ activity, adjective, negated }));
  });
}
