/** Measures places, uses, senses, plans, durations and frames. Usage: node dist/bench/knowledge.js DATA [KB] [ERRORS_OF] */
import { open } from '../src/index.js';
import { measureActivities } from './knowledge/activities.js';
import { printOutcomes } from './knowledge/outcomes.js';
import { measureThings } from './knowledge/things.js';

const kb = await open(process.argv[3] || undefined);
printOutcomes([...(await measureThings(kb)), ...(await measureActivities(kb))], process.argv[4]);
await kb.close();
