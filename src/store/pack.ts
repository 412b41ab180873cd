/** The form in which the starter ships: a generation's files, each compressed, so that unpacking builds nothing. */
import { createReadStream, createWriteStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { brotliCompressSync, constants, createBrotliDecompress } from 'node:zlib';
import { TacitError } from '../core/errors.js';
import { CHECKSUMS, readChecksums } from './checksums.js';
import { listFolder, remove, writeAtomically } from './files.js';
import type { Manifest } from './manifest.js';

/** The manifest of the KB that the pack unpacks to. */
export const PACKED_MANIFEST = 'manifest.json';
/** All the facts in one file, as format 1 packed them. */
export const PACKED_FACTS = 'facts.pack';

const SUFFIX = '.br';
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 23 } };
const CHUNK_BYTES = 1 << 20;
const FILES_AT_ONCE = 2;

const packedFiles = (pack: string): string[] => listFolder(pack).filter((name) => name.endsWith(SUFFIX));

export function readPackedManifest(pack: string): Manifest {
  const path = join(pack, PACKED_MANIFEST);
  if (!existsSync(path)) throw new TacitError('BAD_KB', `The starter KB is missing from ${pack}. Name a KB with --kb`);
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Replaces the facts in a pack, and gives their size in bytes. */
export function packGeneration(generation: string, pack: string): number {
  for (const name of [PACKED_FACTS, ...packedFiles(pack)]) remove(join(pack, name));
  let size = 0;
  for (const name of [CHECKSUMS, ...Object.keys(readChecksums(generation) ?? {})]) {
    const packed = brotliCompressSync(readFileSync(join(generation, name)), BROTLI);
    writeAtomically(join(pack, name + SUFFIX), packed);
    size += packed.length;
  }
  return size;
}

/** Fills an empty folder with the generation. */
export async function unpackGeneration(pack: string, folder: string): Promise<void> {
  const names = packedFiles(pack);
  if (names.length === 0) throw new TacitError('BAD_KB', `${pack} holds no packed facts. Install Tacit again`);
  const unpackRest = async (): Promise<void> => {
    for (let name = names.pop(); name !== undefined; name = names.pop()) {
      await pipeline(
        createReadStream(join(pack, name), { highWaterMark: CHUNK_BYTES }),
        createBrotliDecompress({ chunkSize: CHUNK_BYTES }),
        createWriteStream(join(folder, name.slice(0, -SUFFIX.length)), { flush: true }),
      );
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, unpackRest));
}
