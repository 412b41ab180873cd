// Treebanks hold edited prose. These changes make some of it look like the text that Tacit mines.
import type { Token } from '../../src/language/sentence.js';
import type { Random } from '../../src/learn/random.js';

/** Removes the chosen words, unless they have dependents. */
export function without(tokens: readonly Token[], remove: (token: Token, index: number) => boolean): Token[] {
  const heads = new Set(tokens.map(({ head }) => head));
  const kept = tokens.filter((token, index) => token.head < 0 || heads.has(index) || !remove(token, index));
  return kept.map((token) => ({ ...token, head: kept.indexOf(tokens[token.head]) }));
}

export const respell = (tokens: readonly Token[], spell: (form: string, index: number) => string): Token[] =>
  tokens.map((token, index) => ({ ...token, form: spell(token.form, index) }));

const capitalize = (tokens: Token[]): Token[] =>
  respell(tokens, (form, index) => (index === 0 ? form[0].toUpperCase() + form.slice(1) : form));

function isImperative(tokens: readonly Token[]): boolean {
  const root = tokens.findIndex(({ head }) => head < 0);
  return (
    tokens[root].xpos === 'VB' && !tokens.some(({ head, deprel }) => head === root && /^(nsubj|aux|mark)/.test(deprel))
  );
}

export function augment(original: Token[], random: Random): Token[] {
  let tokens = original;
  if (isImperative(tokens)) {
    // Recipes: "Heat oil in pan."
    if (random() < 0.5) tokens = capitalize(without(tokens, ({ form }) => /^(the|an?|your|please)$/i.test(form)));
  } else if (random() < 0.03) tokens = without(tokens, ({ form }) => /^(the|an?)$/i.test(form));
  if (random() < 0.1) tokens = without(tokens, ({ xpos }, index) => xpos === '.' && index === tokens.length - 1);
  const casing = random();
  if (casing < 0.06) return respell(tokens, (form) => form.toLowerCase());
  if (casing < 0.09) return respell(tokens, (form) => form.toUpperCase());
  // Screenplays: "A DOG barks at the MAILMAN."
  if (casing < 0.12)
    return respell(tokens, (form, index) =>
      /^[NV]/.test(tokens[index].xpos) && random() < 0.3 ? form.toUpperCase() : form,
    );
  return tokens;
}
