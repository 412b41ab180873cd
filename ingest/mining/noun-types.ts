/** Tests of whether a noun's sense can play a part in an activity, or be where a thing is. */
import { categoriesOf, maskOf, perLexicon, synsetOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { usualSenses } from '../../src/lexicon/usual-senses.js';
import { type Mention, shareOf } from './mentions.js';

type Test = (synset: number) => boolean;

const either =
  (...tests: Test[]): Test =>
  (synset) =>
    tests.some((test) => test(synset));

export const nounTypes = perLexicon((lexicon) => {
  const categories = categoriesOf(lexicon);
  const within = (...names: Parameters<typeof maskOf>): Test => {
    const mask = maskOf(...names);
    return (synset) => categories.any(synset, mask);
  };
  const under = (ids: string): Test => {
    const roots = ids.split(' ').map((id) => synsetOf(lexicon, id));
    // 1 for a sense that is under none of them, and 2 for one that is.
    const known = new Uint8Array(lexicon.size);
    return (synset) => {
      known[synset] ||= roots.some((root) => lexicon.isA(synset, root)) ? 2 : 1;
      return known[synset] === 2;
    };
  };
  const [living, food, concrete] = [within('person', 'animal'), within('food'), within('concrete')];
  const paper = under(
    'document.n.01 document.n.02 list.n.01 medium_of_exchange.n.01 card.n.02 software.n.01 publication.n.01',
  );
  const usable = either(within('artifact', 'substance', 'bodyPart'), paper, under('rock.n.01'));
  const building = under('building.n.01 room.n.01 establishment.n.04 housing.n.01 road.n.01 workplace.n.01');
  const occasion = under(
    'meal.n.01 social_event.n.01 social_gathering.n.01 journey.n.01 storm.n.01 lesson.n.01 course.n.01 vacation.n.01',
  );
  const period: Test = (synset) => lexicon.lexname(synset) === 'noun.time';
  const place = either(
    within('structure', 'landscape', 'location', 'vehicle'),
    under('educational_institution.n.01 financial_institution.n.01 tree.n.01'),
  );
  const surface = either(within('container'), under('surface.n.01 plumbing_fixture.n.01'));
  return {
    agent: either(living, under('social_unit.n.01 people.n.01 police.n.01 crowd.n.01 musical_organization.n.01')),
    person: either(within('person'), under('people.n.01 family.n.01')),
    living,
    food,
    artifact: within('artifact'),
    material: within('material'),
    /** "Top with cheese" names no instrument. */
    instrument: (synset: number) => usable(synset) && !food(synset) && !building(synset),
    equipment: under('device.n.01 equipment.n.01 implement.n.01 appliance.n.02'),
    /** What lets one in or pays one's way. */
    credential: under('medium_of_exchange.n.01 commercial_document.n.01 legal_document.n.01 card.n.02 assets.n.01'),
    building,
    worn: either(within('bodyPart'), under('clothing.n.01')),
    /** Where one can be. */
    place,
    /** Where one can be, sit, or put something. */
    site: either(place, surface),
    /** Where a thing can be: on a hook and in soil too. */
    whereabouts: (synset: number) => place(synset) || (concrete(synset) && !living(synset) && !food(synset)),
    concrete: either(concrete, paper),
    period,
    occasion,
    time: either(period, occasion),
    /** One has lunch or has a party; to have a car is to do nothing. */
    had: either(occasion, under('beverage.n.01 conversation.n.01 sleep.n.03 washup.n.01 surgery.n.01')),
  };
});

export type NounType = keyof ReturnType<typeof nounTypes>;

/** Whether a noun is probably of a type, by its context and by its usual senses alike. */
export function isOfType(noun: Mention, type: NounType, lexicon: Lexicon, least = 0.35): boolean {
  const fits = nounTypes(lexicon)[type];
  const inContext = shareOf(noun, fits);
  const senses = noun.senses.length > 1 ? usualSenses(lexicon, noun.word) : [];
  return (senses.length > 0 ? (inContext + shareOf({ word: '', senses }, fits)) / 2 : inContext) >= least;
}
