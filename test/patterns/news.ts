import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/core/paths.js';
import { parseLines } from '../support/folders.js';

/** The manual's example: n1 to n9 tell of people who take up or leave a post. */
export const NEWS_PATH = packagePath('docs', 'examples', 'company-news.jsonl');
export const NEWS = parseLines(readFileSync(NEWS_PATH, 'utf8'));
export const SUCCESSIONS = NEWS.slice(0, 9).map(({ id }) => id);
