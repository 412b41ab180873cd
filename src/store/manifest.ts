import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TacitError } from '../core/errors.js';
import { WORDNET_VERSION } from '../lexicon/format.js';
import { writeAtomically } from './files.js';

/** What builds write. A KB of an earlier format is read as it is, until its next build. */
export const FORMAT = 2;
const FORMATS = [1, FORMAT];
/** The source whose documents are WordNet's glosses, each under its sense id. */
export const WORDNET_SOURCE = 'wordnet';

/** The project's own, model-written text, whose sentences may ship. */
export const PRIMER_SOURCE = 'primer';

const MANIFEST = 'tacit-kb.json';

/** `open` allows redistribution and derived works; `unclear` may not; `unstated` is a user's own input. */
export const LICENCES = ['open', 'unclear', 'unstated'] as const;
export type Licence = (typeof LICENCES)[number];

/** What anyone who reads the KB may know of a source. */
export interface SourceSummary {
  name: string;
  licence: Licence;
  documents: number;
  words: number;
}

export interface Batch {
  /** The digest of its documents, and the name of their file. */
  id: string;
  /** The digest of what the analysis depends on: the same text under other ids is analysed once. */
  content: string;
  words: number;
  /** Set if its documents are all rows of another KB, and so no text to search. */
  imported?: true;
}

export interface Input extends SourceSummary {
  /** The identity of the source: building it again replaces its documents. */
  path: string;
  /** Changes whenever reading the source might give other documents. */
  version: string | null;
  /** The English documents, which `documents` and `words` count. */
  batches: Batch[];
  /** For a small file that shares its batch: the digest of its own documents, and their place among the batch's. */
  share?: { id: string; start: number; of: number };
  /** The German documents, which are searched and not mined. */
  searchOnly?: Batch[];
  searchOnlyDocuments?: number;
  /** Documents in other languages, which are left out. */
  foreign: number;
}

/** How a KB was last built, which later builds take over. */
export interface Settings {
  /** Where the KB was, by which a move is noticed. */
  folder?: string;
  /** The names of built-in miners, and the full paths of others. Absent for all. */
  miners?: string[];
  unfiltered: boolean;
  /** The full path of a shared cache. */
  cache?: string;
  /** Shared caches of earlier builds, which still hold some of the KB's text. */
  formerCaches?: string[];
}

/** Replacing this file is the one step that changes what a KB holds. */
export interface Manifest {
  format: number;
  wordnet: string;
  /** The name of the current generation, or null until a build has finished. */
  generation: string | null;
  /** The digest of everything that the generation was made from. */
  recipe: string | null;
  /** Facts by relation. */
  counts: Record<string, number>;
  inputs: Input[];
  /** The generation of the starter KB, if this KB begins with it. */
  base?: string;
  settings?: Settings;
}

export function emptyManifest(): Manifest {
  return { format: FORMAT, wordnet: WORDNET_VERSION, generation: null, recipe: null, counts: {}, inputs: [] };
}

export function manifestPath(folder: string): string {
  return join(folder, MANIFEST);
}

export function generationsPath(folder: string, generation = ''): string {
  return join(folder, 'generations', generation);
}

export function isKbFolder(folder: string): boolean {
  return existsSync(manifestPath(folder));
}

export function readManifest(folder: string): Manifest {
  if (!isKbFolder(folder)) {
    const cause = existsSync(folder) ? `is not a KB: it has no ${MANIFEST}` : 'does not exist';
    throw new TacitError('BAD_KB', `${folder} ${cause}. Make a KB with: tacit build INPUT --kb DIR`);
  }
  let manifest: Manifest;
  try {
    manifest = JSON.parse(readFileSync(manifestPath(folder), 'utf8'));
    if (typeof manifest.format !== 'number') throw new Error('it states no format');
    const whole = manifest.counts && manifest.inputs?.every(({ batches }) => Array.isArray(batches));
    if (FORMATS.includes(manifest.format) && !whole) throw new Error('it lacks its counts or its inputs');
  } catch (error) {
    throw new TacitError('BAD_KB', `${manifestPath(folder)} is damaged: ${(error as Error).message}`, { cause: error });
  }
  if (!FORMATS.includes(manifest.format)) {
    throw new TacitError(
      'BAD_KB',
      `${folder} is a KB of format ${manifest.format}, and this Tacit reads formats ${FORMATS.join(' and ')}`,
    );
  }
  return manifest;
}

export function formatManifest(manifest: Manifest): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeAtomically(manifestPath(folder), formatManifest(manifest));
}

/** All that is kept of a source's text, whether it is mined or only searched. */
export function storedBatches({ batches, searchOnly = [] }: Input): Batch[] {
  return [...batches, ...searchOnly];
}
