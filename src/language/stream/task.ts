import { type ErrorCode, TacitError } from '../../core/errors.js';

/** Work on one item that any thread can do. Items, options and results must survive `structuredClone`. */
export interface Task<Item, Options, Result> {
  /** The `import.meta.url` of the module that exports `run` under the function's own name. */
  module: string;
  run: (item: Item, options: Options) => Result;
}

/** What a batch gave before it ended or failed. An error loses its class between threads, so its code goes apart. */
export interface Outcome<Result> {
  results: Result[];
  failure?: { error: unknown; code?: ErrorCode };
}

const failureOf = (error: unknown): Outcome<never>['failure'] => ({
  error,
  code: error instanceof TacitError ? error.code : undefined,
});

/** What a thread answers for one piece of work. `unpack` gives its result, or throws its error. */
export async function outcomeOf<Result>(work: () => Promise<Result>): Promise<Outcome<Result>> {
  try {
    return { results: [await work()] };
  } catch (error) {
    return { results: [], failure: failureOf(error) };
  }
}

export function runBatch<Item, Options, Result>(
  run: Task<Item, Options, Result>['run'],
  items: readonly Item[],
  options: Options,
): Outcome<Result> {
  const results: Result[] = [];
  try {
    for (const item of items) results.push(run(item, options));
    return { results };
  } catch (error) {
    return { results, failure: failureOf(error) };
  }
}

/** The results of a batch, and then the error that ended it. */
export function* unpack<Result>({ results, failure }: Outcome<Result>): Generator<Result> {
  yield* results;
  if (failure) throw failure.code ? new TacitError(failure.code, (failure.error as Error).message) : failure.error;
}
