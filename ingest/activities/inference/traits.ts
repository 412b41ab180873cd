import { rangesOf } from '../../properties/ranges.js';
import { type Consider, flag } from './candidate.js';
import type { Corpus } from './corpus.js';

/** An activity has no colour, taste or weight. */
const OF_ACTIVITIES = /^(evokesEmotion|hasFeeling|hasQuality|hasState|hasMotion|hasAbility|hasSound|hasStrength)$/;
/** "It is best to…" and "it is impossible to…" give advice on one occasion, and describe no activity. */
const ADVICE =
  /^(good|best|better|bad|possible|impossible|necessary|important|able|likely|common|usual|proper|right|wrong|well|sufficient|advisable|essential|desirable|ready|enough|customary|useless|natural|other|same|such|only|first)$/;

/** Proposes the properties of activities, each under the relation that its adjective's sense expresses. */
export async function proposeTraits({ counts, catalogue, lexicon }: Corpus, consider: Consider): Promise<void> {
  await counts.scan('trait', (tally) => {
    const subject = catalogue.find(tally.subject);
    // "Fun" is an adjective to most writers, but not to WordNet.
    const synset = tally.objectSenses[0]?.synset ?? lexicon.senses(tally.object, 'n')[0];
    if (!subject || synset === undefined || ADVICE.test(tally.object)) return;
    const found = rangesOf(lexicon).get(synset)?.relation;
    const features = {
      documents: Math.log(tally.documents),
      inRange: flag(found !== undefined),
      objectless: flag(subject.object === ''),
      ease: flag(/^(easy|hard|difficult)$/.test(tally.object)),
    };
    const relation = found && OF_ACTIVITIES.test(found) ? found : 'hasQuality';
    consider([
      {
        subject,
        relation,
        object: { id: lexicon.id(synset), name: tally.object },
        negated: tally.negated,
        features: [features],
        support: tally.documents,
        basis: tally,
      },
    ]);
  });
}
