/**
 * What a build and its workers agree on. BullMQ's jobs carry only names: tasks and outcomes are bytes in one hash for
 * each build, which expires unless the build renews it. So a build that dies leaves no text in Redis.
 */
import { packagePath } from '../../../src/core/paths.js';
import { Analyzer } from '../../../src/language/analyzer.js';
import { LEXICON_PATH } from '../../../src/lexicon/format.js';
import { digest } from '../../../src/store/digest.js';
import { frame, unframe } from '../../../src/store/packet.js';
import { fingerprint, modulePath } from '../fingerprint.js';
import type { Miner } from '../miners.js';

export const PREFIX = 'tacit';
/** Holds the version of the build that is running. */
export const WANTED = `${PREFIX}:wanted`;
export const WANTED_SECONDS = 10;
export const PARCEL_SECONDS = 300;
export const HEARTBEAT_MILLISECONDS = 2000;

export interface Ticket {
  /** The key of the build's hash, and the task's field in it. */
  parcels: string;
  task: string;
}

export const outcomeField = ({ task }: Ticket): string => `${task}:outcome`;

/** A digest of the models, the code and the miners. It is also the name of the queue, so no other worker can take a job. */
export function versionOf(miners: readonly Miner[]): string {
  return digest([
    new Analyzer().fingerprints.meaning,
    fingerprint([
      LEXICON_PATH,
      packagePath('kb', 'seeds'),
      packagePath('kb', 'models'),
      ...['analyze-batch.js', 'weigh-shard.js', 'queue/protocol.js'].map((name) => modulePath(`ingest/build/${name}`)),
    ]),
    ...miners.flatMap(({ name, observer }) => [name, fingerprint([observer])]),
  ]);
}

/** JSON, with each run of bytes in it moved to a frame of its own. */
export function encode(message: object): Buffer {
  const attachments: Uint8Array[] = [];
  const detach = (value: unknown): unknown => {
    if (value instanceof Uint8Array) return { attachment: attachments.push(value) - 1 };
    return Array.isArray(value) ? value.map(detach) : value;
  };
  const fields = Object.entries(message).map(([name, value]) => [name, detach(value)]);
  return Buffer.concat([Buffer.from(JSON.stringify(Object.fromEntries(fields))), ...attachments].map(frame));
}

export function decode<Message>(bytes: Buffer): Message {
  const [json, ...attachments] = unframe(bytes);
  return JSON.parse(json.toString(), (_, value) => attachments[value?.attachment] ?? value);
}
