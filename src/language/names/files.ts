import { packagePath } from '../../core/paths.js';

export const NAMES_MODEL = packagePath('kb', 'models', 'names.bin');
