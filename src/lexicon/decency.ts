/** Tells slurs and groups of people from other words, so that what old books say of them stays out of a KB. */
import { categoriesOf, perLexicon, synsetOf } from './categories.js';
import type { Lexicon } from './lexicon.js';

/** WordNet's own labels of usage. */
const OFFENSIVE_USAGES = ['disparagement.n.01', 'ethnic_slur.n.01', 'obscenity.n.02'];
const OFFENSIVE_GLOSS =
  /\b(offensive|derogatory|disparaging|pejorative|vulgar|obscene) (terms?|names?|words?|slang|reference)\b|\bethnic slur\b|\(offensive\)|\(pejorative\)/;
/** People as classed by origin, faith, colour, sexuality, disability or bondage. */
const IDENTITY_ROOTS =
  'inhabitant.n.01 native.n.01 national.n.01 religious_person.n.01 nonreligious_person.n.01 person_of_color.n.01 white.n.01 black.n.05 homosexual.n.01 bisexual.n.01 transsexual.n.01 foreigner.n.01 migrant.n.01 exile.n.02 primitive.n.01 slave.n.01 cripple.n.01 handicapped_person.n.01 simpleton.n.01 itinerant.n.01 mixed-blood.n.01 race.n.03 ethnic_group.n.01 tribe.n.01 nation.n.02 blind.n.01 deaf.n.01 disabled.n.01';
const PEOPLES = ['people.n.01', 'social_group.n.01'];

const rootsOf = perLexicon((lexicon) => {
  const synsets = (ids: readonly string[]): number[] => ids.map((id) => synsetOf(lexicon, id));
  return {
    usages: synsets(OFFENSIVE_USAGES),
    identities: synsets(IDENTITY_ROOTS.split(' ')),
    peoples: synsets(PEOPLES),
  };
});

export function isOffensive(lexicon: Lexicon, synset: number): boolean {
  const { usages } = rootsOf(lexicon);
  return (
    lexicon.related(synset, 'usageDomain').some((usage) => usages.includes(usage)) ||
    OFFENSIVE_GLOSS.test(lexicon.gloss(synset))
  );
}

/** A kind of person, or a group of people. */
export function isAboutPeople(lexicon: Lexicon, synset: number): boolean {
  const { peoples, identities } = rootsOf(lexicon);
  return (
    categoriesOf(lexicon).is(synset, 'person') || [...peoples, ...identities].some((root) => lexicon.isA(synset, root))
  );
}

/** WordNet scatters peoples and faiths, but it spells them with a capital. */
export function isIdentityGroup(lexicon: Lexicon, synset: number): boolean {
  if (!isAboutPeople(lexicon, synset)) return false;
  if (rootsOf(lexicon).identities.some((root) => lexicon.isA(synset, root))) return true;
  const [lemma] = lexicon.lemmas(synset);
  return lexicon.isCapitalized(lemma, synset) && !lexicon.isInstance(synset);
}
