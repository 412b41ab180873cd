/** A program that uses the library for one feature. Its arguments are the feature's name, and its job without the calls. */
import { readJsonLines } from '../../train/data.js';
import { FEATURES } from './features.js';

const job = JSON.parse(process.argv[3]);
await FEATURES[process.argv[2]].library({ ...job, calls: readJsonLines(job.file) });
