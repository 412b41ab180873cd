/** What the threads of `background.ts` run. */
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { type Outcome, outcomeOf } from '../language/stream/task.js';
import { adoptLexicon, loadLexicon } from '../lexicon/lexicon.js';
import type { Kb } from '../query/kb.js';
import { Store, type StoreAddress } from '../store/store.js';
import { answerConceptNet, type Lookup } from './conceptnet.js';
import { Lease } from './live.js';
import { answerQuery, type Operation } from './replies.js';

const TASKS = {
  graphql: (kb: Kb, operation: Operation, signal: AbortSignal) => answerQuery(kb, operation, signal),
  conceptnet: async (kb: Kb, lookup: Lookup) => ({ body: JSON.stringify(answerConceptNet(kb, lookup)) }),
};

export type Tasks = typeof TASKS;

/** One request, on the generation that it began with. */
export interface Job {
  task: keyof Tasks;
  input: unknown;
  store: StoreAddress;
  folder?: string;
  /** Gets a message if the client leaves. */
  leaving: MessagePort;
}

adoptLexicon(workerData);

/** The last generation stays open, with all that was worked out from it. */
let current: { location: string; lease: Promise<Lease> } | undefined;

async function acquire({ store, folder }: Job): Promise<Lease> {
  const last = current;
  if (last?.location === store.location) return (await last.lease).acquire();
  const lease = Store.join(store).then((joined) => new Lease({ store: joined, lexicon: loadLexicon(), folder }));
  current = { location: store.location, lease };
  lease.catch(() => {
    current = undefined;
  });
  last?.lease.then((old) => old.release()).catch(() => {});
  return (await lease).acquire();
}

function answer(job: Job): Promise<Outcome<{ body?: string | Uint8Array }>> {
  return outcomeOf(async () => {
    if (receiveMessageOnPort(job.leaving)) throw new Error('The client has left');
    const left = new AbortController();
    job.leaving.once('message', () => left.abort());
    const lease = await acquire(job);
    try {
      return await TASKS[job.task](lease.kb, job.input as never, left.signal);
    } finally {
      await lease.release();
    }
  });
}

/** A body is handed over as bytes, which the server sends without copying them. */
export default async function runJob(job: Job): Promise<unknown> {
  const outcome = await answer(job);
  const [reply] = outcome.results;
  if (typeof reply?.body !== 'string') return outcome;
  reply.body = new TextEncoder().encode(reply.body);
  return move({ [transferableSymbol]: [reply.body.buffer], [valueSymbol]: outcome } as never);
}
