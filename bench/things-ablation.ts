/**
 * What choosing senses and hearing a thing's kin add. Infers again from the observations of a built KB, three times.
 * Usage: node dist/bench/things-ablation.js DATA KB [CACHE]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finish } from '../ingest/build/finish.js';
import type { Experiment } from '../ingest/mining/things/family.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { writeGeneration } from '../src/store/generation.js';
import { readManifest, writeManifest } from '../src/store/manifest.js';
import { dataPath } from '../train/data.js';
import { inferAgain } from '../train/things/tallies.js';
import { Gold, type Measure } from './things/gold.js';
import { measureKb, printTable } from './things/report.js';

const ABLATIONS: Record<string, Experiment> = {
  'Senses from context alone': { senses: 'context' },
  'First sense': { senses: 'first' },
  'Without kin': { withoutKin: true },
};

const [kb, cache] = process.argv.slice(3);
const gold = new Gold(dataPath());
const manifest = readManifest(kb);
const comparisons = await inferAgain(kb, 'comparisons', {}, cache);
const systems: Record<string, Measure[]> = { Tacit: await measureKb(gold, kb) };
for (const [name, experiment] of Object.entries(ABLATIONS)) {
  const findings = [comparisons];
  for (const miner of ['parts', 'properties']) findings.push(await inferAgain(kb, miner, experiment, cache));
  const folder = mkdtempSync(join(tmpdir(), 'tacit-ablation-'));
  const knowledge = finish(findings, loadLexicon(), { corrections: [], unfiltered: false });
  await writeGeneration(folder, 'ablation', knowledge, manifest.inputs);
  writeManifest(folder, { ...manifest, generation: 'ablation' });
  systems[name] = await measureKb(gold, folder);
  rmSync(folder, { recursive: true });
}
printTable(systems);
