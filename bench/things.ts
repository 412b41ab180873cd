/** Scores a KB's colours, properties, parts, materials and comparisons. Usage: node dist/bench/things.js DATA [KB] */
import { dataPath } from '../train/data.js';
import { Gold } from './things/gold.js';
import { measureBaseline, measureKb, printTable } from './things/report.js';

const gold = new Gold(dataPath());
printTable({ Tacit: await measureKb(gold, process.argv[3]), 'Same answer for all': measureBaseline(gold) });
