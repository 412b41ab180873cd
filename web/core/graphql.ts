/** The explorer's one way to the server. */
import { useEffect, useState } from 'preact/hooks';
import { capitalized } from './format.js';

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

/** The server's no to what was asked. Asking again would not help. */
class Refusal extends Error {}

const SERVER_FAULT = 'Internal error';
/** The server words these for programs and the command line. */
const LANGUAGE_ADVICE = /If (that is wrong|this one is), .*\blang\b.*/;

function errorOf(message = SERVER_FAULT): Error {
  if (message === SERVER_FAULT) return new Error('The server failed. Its log says why.');
  const advised = message.replace(LANGUAGE_ADVICE, 'If that is wrong, choose its language above.');
  return new Refusal(capitalized(advised.replace(/^\w+: (?=the text)/, '')));
}

async function dataOf<Data>(body: string, signal: AbortSignal): Promise<Data> {
  const { data, errors } = await post<Data>(body, signal);
  if (errors || !data) throw errorOf(errors?.[0].message);
  remembered.set(body, data);
  if (remembered.size > REMEMBERED_REPLIES) remembered.delete([...remembered.keys()][0]);
  return data;
}

export interface Request<Data> {
  /** While loading, the data of the request before, so that a view does not flicker. */
  data?: Data;
  error?: Error;
  loading: boolean;
  /** Absent where it cannot help. */
  retry?: () => void;
}

/** Asks again whenever the variables change, and drops a reply that comes too late. Null variables ask nothing. */
export function useQuery<Data>(query: string, variables: object | null = {}): Request<Data> {
  const body = variables && JSON.stringify({ query, variables });
  const [settled, setSettled] = useState<{ body?: string; data?: Data; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const known = body ? (remembered.get(body) as Data | undefined) : undefined;

  useEffect(() => {
    if (!body || known) return setSettled(body ? { body, data: known } : {});
    const controller = new AbortController();
    const { signal } = controller;
    dataOf<Data>(body, signal).then(
      (data) => signal.aborted || setSettled({ body, data }),
      (error: Error) => signal.aborted || setSettled({ body, error }),
    );
    return () => controller.abort();
  }, [body, attempt]);

  const retry = (): void => {
    setSettled({});
    setAttempt(attempt + 1);
  };
  if (!body || known) return { data: known, loading: false };
  if (settled.body !== body) return { data: settled.data, loading: true };
  return { ...settled, loading: false, retry: settled.error instanceof Refusal ? undefined : retry };
}
