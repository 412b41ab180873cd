/** The worker thread that turns a packed KB into a KB folder. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import { writeGeneration } from './generation.js';
import { writeManifest } from './manifest.js';
import { unpackKnowledge } from './pack.js';
import { PACKED_FACTS, readPackedManifest } from './starter.js';

const { pack, draft } = workerData as { pack: string; draft: string };
const manifest = readPackedManifest(pack);
const knowledge = unpackKnowledge(readFileSync(join(pack, PACKED_FACTS)));
await writeGeneration(draft, manifest.generation as string, knowledge, manifest.inputs);
writeManifest(draft, manifest);
