import { readFileSync } from 'node:fs';
import { packagePath } from './paths.js';

export const PACKAGE: { version: string; description: string } = JSON.parse(
  readFileSync(packagePath('package.json'), 'utf8'),
);
