import { text } from 'node:stream/consumers';
import { TacitError } from '../../src/core/errors.js';
import { runQuery } from '../../src/server/schema.js';
import { type KbOptions, withKb } from '../kb.js';
import { print } from '../output.js';

function parseVariables(json: string): Record<string, unknown> {
  try {
    const variables = JSON.parse(json);
    if (variables?.constructor === Object) return variables;
  } catch {
    // The message below serves here too.
  }
  throw new TacitError('USAGE', '--variables must be a JSON object, such as {"name": "lemon"}');
}

export async function run(query: string, options: KbOptions & { variables?: string }): Promise<void> {
  const variables = parseVariables(options.variables ?? '{}');
  const source = query === '-' ? await text(process.stdin) : query;
  await withKb(options, async (kb) => {
    const reply = await runQuery(kb, source, variables);
    await print(`${JSON.stringify(reply, null, process.stdout.isTTY ? 2 : 0)}\n`);
    if (reply.errors) throw new TacitError('BAD_INPUT', reply.errors[0].message);
  });
}
