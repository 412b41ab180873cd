const IRREGULAR = /[^ -/:-_a-~]/;

/** The spelling under which models know a word: lower case, straight quotes, plain dashes and 0 for every digit. */
export function normalize(form: string): string {
  const lower = form.toLowerCase();
  if (!IRREGULAR.test(lower)) return lower;
  return lower
    .normalize('NFC')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’`]/g, "'")
    .replace(/[—–]/g, '--')
    .replaceAll('…', '...')
    .replace(/[\d¼-¾⅐-⅞]/g, '0');
}

/** "Xx" for "London", "X" for "NATO", "d.d" for "3.14". */
export function shapeOf(form: string): string {
  return form
    .slice(0, 24)
    .replace(/\p{Lu}/gu, 'X')
    .replace(/\p{Ll}/gu, 'x')
    .replace(/\p{N}/gu, 'd')
    .replace(/[^Xxd.,:/@-]/g, '*')
    .replace(/(.)\1+/g, '$1')
    .slice(0, 5);
}
