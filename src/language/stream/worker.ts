import { workerData } from 'piscina';
import { adoptLexicon } from '../../lexicon/lexicon.js';
import { type Outcome, runBatch } from './task.js';

const { lexicon, module, name, options } = workerData;
adoptLexicon(lexicon);
const { [name]: run } = await import(module);

export default (items: unknown[]): Outcome<unknown> => runBatch(run, items, options);
