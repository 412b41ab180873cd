import { packagePath } from '../../core/paths.js';

/** The models of German. */
export const GERMAN_FILES = {
  lexicon: packagePath('kb', 'models', 'de', 'lexicon.json'),
  vectors: packagePath('kb', 'models', 'de', 'vectors.bin'),
  parser: packagePath('kb', 'models', 'de', 'parser.bin'),
  names: packagePath('kb', 'models', 'de', 'names.bin'),
};
