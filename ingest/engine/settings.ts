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
  /** How much likelier a material is to be a substance: a pan is not made of the iron that presses shirts. */
  substance: 30,
  /** How much likelier an adjective's sense is when the sentence names its attribute, or the thing favours it. */
  named: 2000,
  favoured: 10,
  /** Hot soup is a temperature, but a hot pepper is a taste. */
  seasoning: 40,
};

export const SELECTION = {
  /** A claim whose sightings weigh less than this in all is not even scored: two passing mentions. */
  leastWeight: 0.5,
  /** The least score of what a user's text clearly states of a whole kind. */
  clear: 0.75,
  longestList: 16,
  /** The weight of evidence at which a value is half as typical as any can be. */
  halfTypical: 1.2,
  evidence: 3,
  visuals: 10,
};

export const PLANS = {
  longest: 12,
  /** A step that the most typical account lacks must be in two accounts, and in this share of them. */
  leastShare: 0.3,
  /** With this many accounts, their mean order is surer than any one's. */
  manyAccounts: 4,
};

/** Amounts within this factor of each other agree. */
export const AGREEMENT = 3.5;
