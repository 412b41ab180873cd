import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Address, amended, go } from '../core/address.js';
import { post, type Reply } from '../core/graphql.js';
import { useDraft } from '../core/history.js';
import { Field, Form } from '../parts/form.js';
import { Examples, Heading } from '../parts/page.js';
import { Failure, Loading } from '../parts/states.js';
import { FIRST_QUERY, QUERIES } from './examples.js';
import { ReplyPane } from './reply.js';
import { SchemaHelp } from './schema-help.js';

function parseVariables(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '{}');
  } catch (error) {
    throw new Error(`The variables are not JSON. ${(error as Error).message}`);
  }
}

/** One run of a query. Unlike the other views it is never answered from memory, and shows errors beside data. */
function Run({ query, variables }: { query: string; variables: string }): VNode {
  const [outcome, setOutcome] = useState<{ reply: Reply; milliseconds: number } | Error>();
  useEffect(() => {
    const controller = new AbortController();
    const run = async (): Promise<void> => {
      const start = performance.now();
      const reply = await post(JSON.stringify({ query, variables: parseVariables(variables) }), controller.signal);
      setOutcome({ reply, milliseconds: performance.now() - start });
    };
    run().catch(setOutcome);
    return () => controller.abort();
  }, []);
  if (!outcome) return <Loading />;
  return outcome instanceof Error ? <Failure message={outcome.message} /> : <ReplyPane {...outcome} />;
}

export function ConsoleView({ params }: Address): VNode {
  const [query, variables] = [params.get('query') ?? FIRST_QUERY, params.get('variables') ?? ''];
  const drafts = { query: useDraft('query', query), variables: useDraft('variables', variables) };
  const [repeats, setRepeats] = useState(0);
  const submit = (): void => {
    if (drafts.query[0] === query && drafts.variables[0] === variables) setRepeats(repeats + 1);
    else go(amended({ query: drafts.query[0], variables: drafts.variables[0] }));
  };
  return (
    <>
      <Heading title="GraphQL console">
        <Examples of={QUERIES} />
      </Heading>
      <div class="console">
        <Form class="stack" onSubmit={submit}>
          <Field label="Query" draft={drafts.query} rows={14} code />
          <Field label="Variables, as JSON" draft={drafts.variables} rows={2} code optional />
          <p class="actions">
            <button type="submit">Run</button>
            <span class="small muted keys">
              <kbd>Ctrl</kbd> <kbd>Enter</kbd>
            </span>
          </p>
        </Form>
        <Run key={JSON.stringify([query, variables, repeats])} query={query} variables={variables} />
        <SchemaHelp params={params} />
      </div>
    </>
  );
}
