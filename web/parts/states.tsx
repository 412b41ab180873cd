import type { ComponentChildren, VNode } from 'preact';
import type { Request } from '../core/graphql.js';

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Failure({ message, retry }: { message: string; retry?: () => void }): VNode {
  return (
    <div class="notice failure" role="alert">
      <strong>That did not work</strong>
      <p>{message}</p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Loading(): VNode {
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}

interface LoadedProps<Data> {
  request: Request<Data>;
  /** Hides the data of the request before, where it would mislead. */
  fresh?: boolean;
  children: (data: Data) => ComponentChildren;
}

/** A request's data once it has come, and otherwise its wait or its failure. */
export function Loaded<Data>({ request, fresh, children }: LoadedProps<Data>): VNode | null {
  const { data, error, loading, retry } = request;
  if (error) return <Failure message={error.message} retry={retry} />;
  if (!data || (fresh && loading)) return loading ? <Loading /> : null;
  return (
    <div class="loaded" aria-busy={loading}>
      {children(data)}
    </div>
  );
}
