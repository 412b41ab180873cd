import { wordSet } from '../../core/collections.js';
export const MALE_TITLES = wordSet(
  'mr sir lord king prince duke count baron earl father brother uncle master monsieur señor herr emperor pope grandpa',
);
export const FEMALE_TITLES = wordSet(
  'mrs ms miss lady dame queen princess duchess countess baroness mother sister aunt madam madame mme mademoiselle señora frau empress grandma',
);
const OTHER_TITLES = wordSet(
  'dr doctor prof professor president senator sen governor gov rep judge justice mayor minister secretary captain capt colonel col general gen major lieutenant lt sergeant sgt admiral rev reverend bishop cardinal chancellor cousin squire',
);

/** A word in lower case and without its full stop, as the sets of titles have it. */
export const bareWord = (form: string): string => (form.endsWith('.') ? form.slice(0, -1) : form).toLowerCase();

/** Whether a word that stands before a person's name is no part of it. */
export function isTitle(form: string): boolean {
  const word = bareWord(form);
  return MALE_TITLES.has(word) || FEMALE_TITLES.has(word) || OTHER_TITLES.has(word);
}
