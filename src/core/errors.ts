export type ErrorCode = 'USAGE' | 'BAD_INPUT' | 'BAD_KB' | 'LIMIT' | 'UNAVAILABLE';

/** A failure that the user can mend. Its message names the cause and the place, and is shown without a stack trace. */
export class TacitError extends Error {
  override readonly name = 'TacitError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
