// Trains the ranker of antecedents, after names and preferences: node dist/train/references.js DATA
import { packagePath } from '../src/core/paths.js';
import { isTitle } from '../src/language/names/titles.js';
import { loadVocabulary } from '../src/language/names/words.js';
import { type AntecedentChoice, KEY } from '../src/language/references/choice.js';
import { REFERENCE_FILES } from '../src/language/references/files.js';
import { genderFeatures, Nouns } from '../src/language/references/nouns.js';
import { Preferences } from '../src/language/references/preferences.js';
import { ReferenceResolver, weigh } from '../src/language/references/resolver.js';
import { writeModel } from '../src/learn/packed.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { choiceGradients, Ranker, RankerInTraining, trainRanker } from '../src/learn/ranker.js';
import { loadVectors } from '../src/learn/vectors.js';
import { readGum, readLitBank } from './mentions/entities.js';
import { chainLesson, everydayLesson, gapLesson } from './mentions/lessons.js';
import { chainedDocuments, readEverydayPronouns, readGap } from './mentions/reference-corpora.js';

const BITS = 19;
const RATE = 0.06;
const EPOCHS = 3;
/** Each round learns from the referents that the last round's ranker builds, mistakes included (Ross et al. 2011). */
const ROUNDS = 3;
const GAP_WEIGHT = 2;
const EVERYDAY_WEIGHT = 3;

interface Example extends Omit<AntecedentChoice, 'anaphor' | 'candidates'> {
  correct: number[];
}

const vocabulary = loadVocabulary();
const gap = readGap('development');
const lessons = [
  ...chainedDocuments(readGum('en_gum-train-open')).map((document) => chainLesson(document, Object.values(KEY))),
  ...chainedDocuments(readLitBank()).map((document) => chainLesson(document, [KEY.personal, KEY.name])),
  ...gap.map((snippet) => gapLesson(snippet, GAP_WEIGHT)),
  ...readEverydayPronouns(packagePath('train', 'mentions', 'everyday-pronouns.tsv')).map((example) =>
    everydayLesson(example, EVERYDAY_WEIGHT),
  ),
];

/** Both names of a GAP snippet have its pronoun's gender. */
function trainGenders(): RankerInTraining {
  const choices = gap.flatMap(({ names, masculine }) =>
    names.flatMap(({ text }) => {
      const [first] = text.split(' ');
      const features = genderFeatures(vocabulary.spelling(first).word);
      return isTitle(first) ? [] : [{ candidates: [{ features }, { features: [] }], correct: [masculine ? 0 : 1] }];
    }),
  );
  return trainRanker(choices, { bits: 15, epochs: 3, rate: 0.08 });
}

const genders = trainGenders().pack();
const nouns = new Nouns(vocabulary, loadVectors(), Ranker.unpack(genders));
const preferences = Preferences.read(REFERENCE_FILES.preferences, vocabulary.vectors);

function collect(ranker: Ranker): Example[] {
  const examples: Example[] = [];
  for (const { sentences, weight, judge } of lessons) {
    new ReferenceResolver(ranker, nouns, preferences, (choice) => {
      const correct = judge(choice);
      const { key, features, priors } = choice;
      if (correct.length > 0)
        for (let copy = 0; copy < weight; copy++) examples.push({ key, features, priors, correct });
    }).resolve(sentences);
  }
  return examples;
}

function train(examples: Example[]): RankerInTraining {
  const ranker = new RankerInTraining(BITS, RATE);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffle(examples, random)) {
      choiceGradients(weigh(ranker, example), example.correct).forEach((gradient, at) => {
        ranker.update(example.features[at], KEY.shared, gradient);
        ranker.update(example.features[at], example.key, gradient);
      });
    }
  }
  return ranker;
}

let ranker = train([]);
for (let round = 0; round < ROUNDS; round++) ranker = train(collect(ranker));
writeModel(REFERENCE_FILES.ranker, { header: {}, matrices: { antecedents: ranker.pack(), genders } });
