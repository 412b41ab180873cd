const MEANINGS: Record<string, string> = {
  'Temporal.Asynchronous.Precedence': 'Arg1 comes before Arg2',
  'Temporal.Asynchronous.Succession': 'Arg1 comes after Arg2',
  'Temporal.Synchronous': 'they overlap in time',
  'Contingency.Cause.Reason': 'Arg2 is the reason for Arg1',
  'Contingency.Cause.Result': 'Arg2 is the result of Arg1',
  'Contingency.Condition.Arg1-as-cond': 'Arg2 holds if Arg1 does',
  'Contingency.Condition.Arg2-as-cond': 'Arg1 holds if Arg2 does',
  'Contingency.Negative-condition.Arg1-as-negcond': 'Arg2 holds unless Arg1 does',
  'Contingency.Negative-condition.Arg2-as-negcond': 'Arg1 holds unless Arg2 does',
  'Contingency.Purpose.Arg1-as-goal': 'Arg1 is the goal of Arg2',
  'Contingency.Purpose.Arg2-as-goal': 'Arg2 is the goal of Arg1',
  'Comparison.Concession.Arg1-as-denier': 'Arg1 holds despite Arg2',
  'Comparison.Concession.Arg2-as-denier': 'Arg2 holds despite Arg1',
  'Comparison.Contrast': 'they differ',
  'Comparison.Similarity': 'they are alike',
  'Expansion.Conjunction': 'Arg2 adds to Arg1',
  'Expansion.Disjunction': 'they are alternatives',
  'Expansion.Equivalence': 'Arg2 restates Arg1',
  'Expansion.Exception.Arg2-as-except': 'Arg2 is an exception to Arg1',
  'Expansion.Instantiation.Arg2-as-instance': 'Arg2 is an example of Arg1',
  'Expansion.Level-of-detail.Arg1-as-detail': 'Arg2 sums up Arg1',
  'Expansion.Level-of-detail.Arg2-as-detail': 'Arg2 gives details of Arg1',
  'Expansion.Manner.Arg2-as-manner': 'Arg2 is the way in which Arg1 is done',
  'Expansion.Substitution.Arg1-as-subst': 'one takes the place of the other',
  'Expansion.Substitution.Arg2-as-subst': 'one takes the place of the other',
};

/** A sense that the model gives, in plain words. */
export const meaningOf = (sense: string): string => MEANINGS[sense];

/** `Temporal`, `Contingency`, `Comparison` or `Expansion`. */
export const classOf = (sense: string): string => sense.slice(0, sense.indexOf('.'));
