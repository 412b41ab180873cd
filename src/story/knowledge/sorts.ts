// Tells from a noun's senses whether it is a person, a place, a vehicle or a thing to carry.
import type { Token } from '../../language/sentence.js';
import { categoriesOf, perLexicon, synsetOf } from '../../lexicon/categories.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Entity, Sort } from './world.js';

/** Tried in order, ahead of the lexicon's categories. WordNet files doors and shelves with buildings or tools. */
const ROOTS: [Sort, string][] = [
  ['region', 'country.n.02 state.n.01 continent.n.01'],
  ['town', 'municipality.n.01 village.n.02'],
  [
    'fixture',
    'furniture.n.01 white_goods.n.01 kitchen_appliance.n.01 movable_barrier.n.01 exterior_door.n.01 window.n.01 wall.n.01 shelf.n.01 rack.n.01 cupboard.n.01 floor.n.01 plumbing_fixture.n.01 bathtub.n.01 tree.n.01 drawer.n.01 safe.n.01 storage_space.n.01 counter.n.01',
  ],
  ['thing', 'ladder.n.01'],
  ['site', 'platform.n.01'],
  ['room', 'room.n.01 passageway.n.01 floor.n.02'],
];

const rootsOf = perLexicon((lexicon) =>
  ROOTS.flatMap(([sort, ids]) => ids.split(' ').map((id) => ({ sort, root: synsetOf(lexicon, id) }))),
);

export function isKind(lexicon: Lexicon, { synset }: Entity, ...ids: string[]): boolean {
  return synset >= 0 && ids.some((id) => lexicon.isA(synset, synsetOf(lexicon, id)));
}

export function sortOfSense(lexicon: Lexicon, synset: number): Sort {
  const rooted = rootsOf(lexicon).find(({ root }) => lexicon.isA(synset, root));
  if (rooted) return rooted.sort;
  const categories = categoriesOf(lexicon);
  for (const sort of ['person', 'animal', 'vehicle'] as const) if (categories.is(synset, sort)) return sort;
  if ((['structure', 'landscape', 'location'] as const).some((category) => categories.is(synset, category)))
    return 'site';
  return categories.is(synset, 'concrete') || categories.is(synset, 'bodyPart') ? 'thing' : 'abstract';
}

/** How a noun is used: as where somebody goes or is, as what is handled, or as what acts. */
export type Use = 'destination' | 'location' | 'surface' | 'object' | 'subject';

/** Stories are about things: the letter that is handed over is paper, whatever the tagger makes of it. */
const WEIGHTS: Record<Use, Partial<Record<Sort, number>>> = {
  destination: { abstract: 0.02, room: 4, site: 4 },
  location: { fixture: 2, abstract: 0.05, person: 0.1, animal: 0.3 },
  surface: { abstract: 0.05, site: 0.2, person: 0.1 },
  object: { abstract: 0.05, site: 0.5, person: 0.5 },
  subject: { abstract: 0.05 },
};
/** What a sense's frequency counts for beside the tagger's probability. */
const PRIOR_WEIGHT = 0.5;

/** The likeliest sort of a common noun, and its likeliest sense of that sort. */
export function sortOfNoun(lexicon: Lexicon, token: Token, noun: string, use: Use): { sort: Sort; synset: number } {
  if (/^(up|down)stairs$/.test(noun)) return { sort: 'room', synset: -1 };
  const totals = new Map<Sort, { total: number; best: number; synset: number }>();
  for (const synset of lexicon.senses(noun, 'n')) {
    if (lexicon.isCapitalized(noun, synset)) continue;
    const sort = sortOfSense(lexicon, synset);
    const tagged = token.senses.find((sense) => sense.synset === synset)?.probability ?? 0;
    const weight = (tagged + PRIOR_WEIGHT * lexicon.prior(noun, synset)) * (WEIGHTS[use][sort] ?? 1);
    const sum = totals.get(sort) ?? { total: 0, best: 0, synset };
    totals.set(sort, {
      total: sum.total + weight,
      best: Math.max(sum.best, weight),
      synset: weight > sum.best ? synset : sum.synset,
    });
  }
  const [likeliest] = [...totals].sort(([, a], [, b]) => b.total - a.total);
  if (!likeliest) return { sort: use === 'destination' ? 'site' : 'thing', synset: -1 };
  const [sort, { synset }] = likeliest;
  if (sort !== 'abstract') return { sort, synset };
  // One goes to a party or to work as to a place, and a letter or a song that can be read is something to hand over.
  if (use === 'destination' && /^noun\.(act|event|group)$/.test(lexicon.lexname(synset)))
    return { sort: 'site', synset };
  const isWritten = ['written_communication.n.01', 'document.n.01', 'money.n.01', 'gift.n.01'].some((id) =>
    lexicon.isA(synset, synsetOf(lexicon, id)),
  );
  return { sort: isWritten ? 'thing' : 'abstract', synset };
}

/** The place that WordNet knows by a name, if any. */
export function placeNamed(lexicon: Lexicon, name: string): { sort: Sort; synset: number } | undefined {
  const synset = lexicon
    .senses(name.toLowerCase(), 'n')
    .find((sense) => lexicon.isInstance(sense) && /^(site|town|region)$/.test(sortOfSense(lexicon, sense)));
  return synset === undefined
    ? undefined
    : { sort: sortOfSense(lexicon, synset) === 'region' ? 'region' : 'town', synset };
}
