import { packagePath } from '../../core/paths.js';

/** The models that turn text into trees. */
export const SYNTAX_FILES = {
  splitter: packagePath('kb', 'models', 'splitter.bin'),
  vectors: packagePath('kb', 'models', 'syntax-vectors.bin'),
  parser: packagePath('kb', 'models', 'parser.bin'),
  lemmas: packagePath('kb', 'models', 'lemmas.json'),
};
