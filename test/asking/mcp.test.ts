import { expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { TACIT } from '../support/cli.js';
import { writeEverydayKb } from './kb.js';

test("the SDK's client lists and calls every tool", async () => {
  const client = new Client({ name: 'test', version: '1' });
  const args = [TACIT, 'mcp', '--kb', await writeEverydayKb()];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const call = (name: string, input: Record<string, unknown>) => client.callTool({ name, arguments: input });
  try {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(['ask', 'judge', 'story', 'thing', 'activity']);
    expect(tools.every(({ annotations }) => annotations?.readOnlyHint)).toBe(true);
    const story = { text: 'Ann went to the garden.', questions: ['Where is Ann?'] };
    for (const [name, input, structuredContent] of [
      ['ask', { question: 'Who prunes roses?' }, { answers: ['gardener'] }],
      [
        'judge',
        { statement: 'Penguins can fly.' },
        { verdict: 'UNLIKELY', because: [{ text: 'Penguins cannot fly.' }] },
      ],
      ['story', story, { answers: [{ answer: ['garden'] }] }],
      ['thing', { name: 'mugs' }, { locations: ['cupboard'] }],
      ['activity', { name: 'dig a hole' }, { instruments: ['spade'], duration: '10 to 30 minutes' }],
    ] as const)
      expect(await call(name, input)).toMatchObject({ structuredContent });
    expect(await call('thing', { name: 'blorptang' })).toMatchObject({ isError: true });
  } finally {
    await client.close();
  }
}, 120_000);
