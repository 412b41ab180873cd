/** What an activity is like: "climbing rocks is dangerous", "it is fun to ski", "skiing is a dangerous sport". */
import { conditionAt } from '../mining/states.js';
import { type Passage, sayOfTask, subjectTasks } from './tasks.js';

export function readTraits(passage: Passage): void {
  const { view } = passage;
  const { tree, tokens } = view;
  for (const clause of view.clauses.filter(({ copular, context }) => copular && !context)) {
    const { predicate, negated } = clause;
    const isBare = tree
      .children(view.firstConjunct(clause).predicate, 'nsubj')
      .some((head) => tokens[head].upos === 'PRON');
    const isOfObject = isBare && tree.children(predicate, 'csubj').length === 0 && passage.phase !== 'setup';
    const isAdjective = tokens[predicate].upos === 'ADJ' || tokens[predicate].lemma === 'fun';
    for (const task of isOfObject ? [] : (subjectTasks(passage, clause) ?? []))
      for (const word of isAdjective ? [predicate] : tree.children(predicate, 'amod'))
        sayOfTask(view, task, tokens[word].xpos === 'JJR' ? undefined : conditionAt(view, word), {
          list: 'property',
          rule: 'doing is',
          negated,
        });
  }
}
