import { Redis, type RedisOptions } from 'ioredis';
import { TacitError } from '../../../src/core/errors.js';

const RECONNECT = { attempts: 60, milliseconds: 1000 };
/** A frozen server keeps its connections open, so only its silence tells. In seconds. */
const PATIENCE = { atFirst: 10, later: 60 };

/** Calls back once a server has left a ping unanswered for too long. Counts ticks, so a busy thread is not misled. */
function watchSilence(redis: Redis, patience: () => number, onSilence: () => void): void {
  let waited = 0;
  const timer = setInterval(() => {
    if (waited++ >= patience()) onSilence();
    else if (waited === 1) {
      const answered = (): void => {
        waited = 0;
      };
      redis.ping().then(answered, answered);
    }
  }, 1000).unref();
  redis.once('end', () => clearInterval(timer));
}

/** How messages name a server: without the user and password of its URL. */
function describeServer(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : null;
  // A password with a bare slash or hash in it passes for a host and a path.
  if (
    address &&
    /^rediss?:$/.test(address.protocol) &&
    address.host &&
    /^\/?\d*$/.test(address.pathname) &&
    !/@/.test(address.hash + address.search)
  ) {
    return `${address.protocol}//${address.host}${address.pathname}`;
  }
  throw new TacitError(
    'USAGE',
    'The queue must be a URL such as redis://host:6379 or rediss://:password@host/0. Percent-encode any punctuation in a password',
  );
}

/** A link to Redis. It fails at once if the server cannot be reached, and later if the server stays away or silent for a minute. */
export interface Connection {
  redis: Redis;
  /** The URL without its password. */
  server: string;
  /** Rejects when the server is given up. */
  lost: Promise<never>;
}

/** The client's errors carry their commands, the password among them, so only their messages are passed on. */
export async function connect(url: string): Promise<Connection> {
  const server = describeServer(url);
  let cause = '';
  let reached = false;
  const redis = new Redis(url, {
    lazyConnect: true,
    // BullMQ asks for this: a command waits while the client reconnects.
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (reached && attempt <= RECONNECT.attempts ? RECONNECT.milliseconds : null),
  });
  const failure = (what: string): TacitError => new TacitError('UNAVAILABLE', `${what} Redis at ${server}: ${cause}`);
  redis.on('error', (error: NodeJS.ErrnoException) => {
    cause = error.message || (error.code ?? '');
  });
  const links = [redis];
  const silent = new Promise<void>((resolve) => {
    const patience = (): number => (reached ? PATIENCE.later : PATIENCE.atFirst);
    watchSilence(redis, patience, () => {
      cause ||= `it has not answered for ${patience()} seconds`;
      resolve();
      for (const link of links) link.disconnect();
    });
  });
  try {
    await redis.connect();
    await redis.ping();
    // The client goes on in database 0 if the one that it asked for is refused.
    if (redis.options.db) await redis.select(redis.options.db);
  } catch (error) {
    cause ||= (error as Error).message;
    redis.disconnect();
    throw failure('Cannot use');
  }
  redis.on('ready', () => {
    cause = '';
  });
  reached = true;
  // BullMQ waits on copies of the link. They share its strategy, so they give up with it, and it reports for them.
  redis.once('end', () => {
    reached = false;
  });
  const duplicate = redis.duplicate.bind(redis);
  redis.duplicate = ((options?: RedisOptions) => {
    const link = duplicate(options).on('error', () => {});
    links.push(link);
    return link;
  }) as typeof duplicate;
  const ended = new Promise((resolve) => redis.once('end', resolve));
  const lost = Promise.race([ended, silent]).then(() => Promise.reject(failure('Lost')));
  // Closing the link on purpose ends it too, when no one is listening any more.
  lost.catch(() => {});
  return { redis, server, lost };
}

/** Lets a build fail before it reads anything. */
export async function checkRedis(url: string): Promise<void> {
  (await connect(url)).redis.disconnect();
}
