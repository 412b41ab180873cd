/** The explorer's one way to the server. */
import { useEffect, useState } from 'preact/hooks';

export interface Reply<Data = unknown> {
  data?: Data | null;
  errors?: { message: string; locations?: { line: number; column: number }[] }[];
}

/** Enough for going back and forward to be instant. */
const REMEMBERED_REPLIES = 50;
const remembered = new Map<string, unknown>();

export async function post<Data>(body: string, signal?: AbortSignal): Promise<Reply<Data>> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch('graphql', { method: 'POST', headers, body, signal }).catch(() => {
    throw new Error('The server did not answer. Is “tacit serve” still running?');
  });
  return response.json().catch(() => {
    throw new Error(`The server answered with status ${response.status}, and not in GraphQL.`);
  });
}

async function dataOf<Data>(body: string, signal: AbortSignal): Promise<Data> {
  const { data, errors } = await post<Data>(body, signal);
  if (errors || !data) throw new Error(errors?.[0].message ?? 'The server sent no data.');
  remembered.set(body, data);
  if (remembered.size > REMEMBERED_REPLIES) remembered.delete([...remembered.keys()][0]);
  return data;
}

export interface Request<Data> {
  /** While loading, the data of the request before, so that a view does not flicker. */
  data?: Data;
  error?: string;
  loading: boolean;
  retry: () => void;
}

/** Asks again whenever the variables change, and drops a reply that comes too late. Null variables ask nothing. */
export function useQuery<Data>(query: string, variables: object | null = {}): Request<Data> {
  const body = variables && JSON.stringify({ query, variables });
  const [settled, setSettled] = useState<{ body?: string; data?: Data; error?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const known = body ? (remembered.get(body) as Data | undefined) : undefined;

  useEffect(() => {
    if (!body || known) return setSettled(body ? { body, data: known } : {});
    const controller = new AbortController();
    const { signal } = controller;
    dataOf<Data>(body, signal).then(
      (data) => signal.aborted || setSettled({ body, data }),
      (error: Error) => signal.aborted || setSettled({ body, error: error.message }),
    );
    return () => controller.abort();
  }, [body, attempt]);

  const retry = (): void => {
    setSettled({});
    setAttempt(attempt + 1);
  };
  if (!body || known) return { data: known, loading: false, retry };
  return settled.body === body ? { ...settled, loading: false, retry } : { data: settled.data, loading: true, retry };
}
