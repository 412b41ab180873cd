import { categoriesOf, maskOf, perLexicon, synsetOf } from '../../../src/lexicon/categories.js';

type Test = (synset: number) => boolean;

/** Tests of whether a noun's sense can play a part in an activity. */
export const fitsOf = perLexicon((lexicon) => {
  const categories = categoriesOf(lexicon);
  const within = (...names: Parameters<typeof maskOf>): Test => {
    const mask = maskOf(...names);
    return (synset) => categories.any(synset, mask);
  };
  const under = (ids: string): Test => {
    const roots = ids.split(' ').map((id) => synsetOf(lexicon, id));
    return (synset) => roots.some((root) => lexicon.isA(synset, root));
  };
  const either =
    (...tests: Test[]): Test =>
    (synset) =>
      tests.some((test) => test(synset));

  const living = within('person', 'animal');
  const edible = within('food');
  const usable = either(within('artifact', 'substance', 'bodyPart'), under('money.n.01 credit_card.n.01 rock.n.01'));
  const built = either(within('structure'), under('clothing.n.01'));
  const period: Test = (synset) => lexicon.lexname(synset) === 'noun.time';
  const meal = under('meal.n.01');
  const occasion = either(
    meal,
    under(
      'social_event.n.01 social_gathering.n.01 journey.n.01 war.n.01 battle.n.01 storm.n.01 lesson.n.01 course.n.01 game.n.02',
    ),
  );
  return {
    agent: either(
      living,
      under('social_unit.n.01 people.n.01 police.n.01 military_service.n.01 crowd.n.01 musical_organization.n.01'),
    ),
    living,
    /** "Top with cheese" and "a man with a hat" name no instrument. */
    instrument: (synset: number) => usable(synset) && !edible(synset) && !built(synset),
    vehicle: within('vehicle'),
    /** Where one can be. */
    place: either(
      within('structure', 'landscape', 'location', 'vehicle'),
      under('educational_institution.n.01 tree.n.01'),
    ),
    /** Where one can put something, or sit. */
    surface: either(within('container'), under('surface.n.01 plumbing_fixture.n.01')),
    concrete: within('concrete'),
    period,
    occasion,
    had: either(occasion, under('beverage.n.01 conversation.n.01 sleep.n.03 washup.n.01')),
  };
});
