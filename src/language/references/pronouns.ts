import type { Token } from '../sentence.js';

/** What a pronoun demands of its antecedent. */
export const PERSON = { he: 1, she: 2, it: 3, they: 4, I: 5, we: 6, you: 7 } as const;
export const CASE = { plain: 0, possessive: 1, reflexive: 2 } as const;

export interface Pronoun {
  person: number;
  case: number;
}

/** Plain, possessive and reflexive forms. */
const PARADIGMS: Record<keyof typeof PERSON, [string, string, string]> = {
  he: ['he him', 'his', 'himself'],
  she: ['she her', 'hers', 'herself'],
  it: ['it', 'its', 'itself'],
  they: ["they them 'em", 'their theirs', 'themselves themself'],
  I: ['i me', 'my mine', 'myself'],
  we: ['we us', 'our ours', 'ourselves'],
  you: ['you thou thee', 'your yours thy thine', 'yourself yourselves thyself'],
};

const PRONOUNS = new Map<string, Pronoun>(
  Object.entries(PARADIGMS).flatMap(([name, cases]) =>
    cases.flatMap((forms, at) =>
      forms.split(' ').map((form) => [form, { person: PERSON[name as keyof typeof PERSON], case: at }] as const),
    ),
  ),
);
const POSSESSIVE_HER: Pronoun = { person: PERSON.she, case: CASE.possessive };

/** The personal pronoun that a token is, if any. The tag tells "us" from "US", and "mine" from a mine. */
export function pronounOf({ form, upos, deprel }: Token): Pronoun | undefined {
  if (upos !== 'PRON') return undefined;
  const pronoun = PRONOUNS.get(form.toLowerCase());
  return pronoun?.person === PERSON.she && deprel === 'nmod:poss' ? POSSESSIVE_HER : pronoun;
}

export const isThirdPerson = ({ person }: Pronoun): boolean => person <= PERSON.they;
