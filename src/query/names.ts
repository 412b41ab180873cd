/** No name in WordNet, and no activity, comes near this length. */
const MAX_NAME_LENGTH = 200;

const PLAIN = /^[a-z]+(?: [a-z]+)*$/;

/** A name as people type it, in the lexicon's spelling: lower case, plain letters, single spaces. Empty if too long. */
export function normalizeName(name: string): string {
  if (name.length > MAX_NAME_LENGTH) return '';
  if (PLAIN.test(name)) return name;
  return name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replaceAll('’', "'")
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}
