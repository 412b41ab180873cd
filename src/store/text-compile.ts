/** The build step that indexes WordNet's glosses, so that the first topic graph need not wait for it. */
import { packTables } from '../lexicon/tables.js';
import { writeAtomically } from './files.js';
import { GLOSS_INDEX, invertGlosses } from './text-glosses.js';

writeAtomically(GLOSS_INDEX, packTables(invertGlosses()));
