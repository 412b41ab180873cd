/** Checks every file of a KB against its digest, and changes nothing. */
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { groupBy } from '../../src/core/collections.js';
import { countByRelation } from '../../src/store/census.js';
import { CHECKSUMS, checksumOf, readChecksums } from '../../src/store/checksums.js';
import { digest } from '../../src/store/digest.js';
import { documentsPath, inflateBatch } from '../../src/store/documents.js';
import { generationsPath, type Manifest, manifestPath, readManifest, storedBatches } from '../../src/store/manifest.js';
import { Store } from '../../src/store/store.js';
import { BASE_REMEDY, basePath } from './base.js';

export interface Damage {
  /** Within the KB's folder. */
  path: string;
  fault: string;
  remedy: string;
}

export interface Verification {
  files: number;
  facts: number;
  damage: Damage[];
}

const REBUILD = 'Run tacit build --force on this KB';

class Inspection {
  files = 0;
  readonly damage: Damage[] = [];

  constructor(readonly kb: string) {}

  note(path: string, fault: string, remedy: string): void {
    this.damage.push({ path: relative(this.kb, path), fault, remedy });
  }

  check(path: string, expected: string, digestOf: (path: string) => string, remedy: string): void {
    this.files++;
    try {
      if (digestOf(path) !== expected) this.note(path, 'has changed since it was written', remedy);
    } catch (error) {
      this.note(path, existsSync(path) ? `cannot be read (${(error as Error).message})` : 'is missing', remedy);
    }
  }

  /** A folder that was written once, with its checksums. */
  checkSealed(folder: string, remedy: string): void {
    const checksums = readChecksums(folder);
    if (!existsSync(folder)) this.note(folder, 'is missing', remedy);
    else if (!checksums) this.note(join(folder, CHECKSUMS), 'is missing or cannot be read', remedy);
    for (const [name, expected] of Object.entries(checksums ?? {}))
      this.check(join(folder, name), expected, checksumOf, remedy);
  }
}

/** The cache and the text index may lack any file, but none that they have may be wrong. */
function checkDerived(inspection: Inspection): void {
  const { kb } = inspection;
  for (const [name, expected] of Object.entries(readChecksums(kb) ?? {})) {
    if (existsSync(join(kb, name)))
      inspection.check(join(kb, name), expected, checksumOf, 'Delete it, and run tacit build --force on this KB');
  }
}

async function checkCounts(inspection: Inspection, { counts }: Manifest): Promise<void> {
  const store = await Store.open(inspection.kb);
  const stored = countByRelation(store.census());
  await store.close();
  const wrong = Object.keys({ ...stored, ...counts }).filter((relation) => stored[relation] !== counts[relation]);
  if (wrong.length > 0)
    inspection.note(manifestPath(inspection.kb), `miscounts the facts of ${wrong.join(', ')}`, REBUILD);
}

/** Throws if there is no manifest to check against. */
export async function verify(kb: string): Promise<Verification> {
  const manifest = readManifest(kb);
  const { generation, base, inputs, counts } = manifest;
  const inspection = new Inspection(kb);
  if (generation === null)
    inspection.note(generationsPath(kb), 'is empty: the first build has not finished', 'Run that build again');
  else inspection.checkSealed(generationsPath(kb, generation), REBUILD);
  if (inspection.damage.length === 0) await checkCounts(inspection, manifest);
  if (base !== undefined) inspection.checkSealed(basePath(kb, base), BASE_REMEDY);
  const batchDigest = (path: string): string => digest([inflateBatch(readFileSync(path))]);
  const owners = inputs.flatMap((input) => storedBatches(input).map(({ id }) => ({ id, path: input.path })));
  for (const [id, [{ path }, ...others]] of groupBy(owners, (owner) => owner.id)) {
    const files = others.length > 0 ? `${path} and the ${others.length} other files in it` : path;
    inspection.check(documentsPath(kb, { id }), id, batchDigest, `Delete it if it is there, and build ${files} again`);
  }
  checkDerived(inspection);
  // A build that has published meanwhile has also removed files.
  if (readManifest(kb).generation !== generation) return verify(kb);
  const facts = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return { files: inspection.files, facts, damage: inspection.damage };
}
