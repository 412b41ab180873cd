/** The engine's constants. Whatever was fitted to a whole KB is in `kb/models`. */

export const SENSES = {
  /** Rounds of label propagation around a word. */
  rounds: 2,
  /** The powers by which a sentence's own reading, and the word's usual senses, count. */
  context: 0.7,
  usual: 0.7,
  /** What a sense that the sentence did not suggest is still given. */
  unsuggested: 0.02,
  /** In log-odds: for each unit of cosine with the other end of the fact, and with the statements that share a sense. */
  affinity: 6,
  neighbours: 5,
  /** How much likelier a sense is when its gloss names the other end. */
  glossed: 3,
  /** What is left to a sense of the wrong type. */
  misfit: 0.03,
  /** How much likelier an adjective's sense is when the sentence names its attribute, or the thing favours it. */
  named: 200,
  favoured: 4,
  /** Hot soup is a temperature, but a hot pepper is a taste. */
  seasoning: 40,
};

export const SELECTION = {
  /** A claim whose sightings weigh less than this in all is not even scored: two passing mentions. */
  leastWeight: 0.5,
  longestList: 16,
  /** The weight of evidence at which a value is half as typical as any can be. */
  halfTypical: 1.2,
  evidence: 3,
  visuals: 10,
};

/** These rules read a claim that is made in so many words. Made of a whole kind by a user's own text, it passes the floor. */
export const EXPLICIT_RULES = new Set(
  [
    'is a,predicative,measures,than,as,A have B,A is make of B,A is make from B,A is part of B,A consist of B,A is member of B',
    'kept in,stays in,place holds,used to,is for,kind for,good for,purpose of handling,lets,does,can,done with',
    'subject,with,use,in,when,needs,needs such,not without,must be,must first,must do,in order to,so that,wants to,aim is,for noun',
    'causes,may causes,makes,may makes,makes do,doing does,caused by,after doing,afterwards,takes,for a time,doing is,order,connective,connective, same object',
  ].flatMap((line) => line.split(/,(?! )/)),
);

export const PLANS = {
  longest: 12,
  /** A step that the most typical account lacks must be in two accounts, and in this share of them. */
  leastShare: 0.3,
  /** With this many accounts, their mean order is surer than any one's. */
  manyAccounts: 4,
};

/** Amounts within this factor of each other agree. */
export const AGREEMENT = 3.5;
