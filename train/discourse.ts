// Trains the discourse parser: node dist/train/discourse.js DATA
import { DISCOURSE_MODEL } from '../src/language/discourse/model.js';
import { writeModel } from '../src/learn/packed.js';
import { readDiscourse } from './discourse/corpus.js';
import { fitDiscourse } from './discourse/fit.js';
import { lessonsOf } from './discourse/lessons.js';

writeModel(DISCOURSE_MODEL, fitDiscourse(lessonsOf(readDiscourse('gdtb-train-open'))));
