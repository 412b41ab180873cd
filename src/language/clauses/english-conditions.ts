import type { Tree } from './tree.js';

/** Whether a word heads a condition on its own head, though no subordinator marks it. */
export function isConditionalPhrase(tree: Tree, word: number): boolean {
  const { tokens } = tree;
  const { lemma, deprel, head, xpos } = tokens[word];
  const before = tokens[word - 1]?.lemma;
  const opensClause = (): boolean => head >= 0 && word < tree.children(head, 'nsubj')[0];
  switch (lemma) {
    // "As long as they are ripe".
    case 'long':
      return deprel === 'advmod' && (before === 'as' || before === 'so') && tree.child(word, 'advcl') >= 0;
    // "Provided that they are ripe".
    case 'provide':
    case 'assume':
    case 'suppose':
      return (
        deprel === 'advcl' &&
        (xpos === 'VBG' || lemma === 'provide') &&
        tree.children(word, 'nsubj').length === 0 &&
        tree.child(word, 'ccomp') >= 0
      );
    // "On condition that they are ripe", "in the event that it rains", "in that case".
    case 'condition':
    case 'event':
    case 'case':
      if (deprel !== 'obl' || xpos !== 'NN' || tree.marking(word, 'case') !== (lemma === 'condition' ? 'on' : 'in'))
        return false;
      return tokens[word + 1]?.lemma === 'that' || (lemma === 'case' && (before === 'that' || before === 'which'));
    // "Otherwise it turns sour", unlike "it is otherwise sound".
    case 'otherwise':
      return (
        deprel === 'advmod' && (opensClause() || (tokens[head]?.xpos === 'VB' && /^(or|[,;])?$/.test(before ?? '')))
      );
    case 'else':
      return deprel === 'advmod' && before === 'or';
    default:
      return false;
  }
}
