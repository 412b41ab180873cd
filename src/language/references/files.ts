import { packagePath } from '../../core/paths.js';

/** The models that find antecedents. */
export const REFERENCE_FILES = {
  ranker: packagePath('kb', 'models', 'references.bin'),
  preferences: packagePath('kb', 'models', 'preferences.bin'),
};
