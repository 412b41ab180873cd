/** Read-only tools for an agent. Their replies are words and not ids, and short enough for a prompt. */
import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { TacitError } from '../core/errors.js';
import { PACKAGE } from '../core/version.js';
import { resolveActivity } from '../query/activities/activity.js';
import { ask } from '../query/asking/ask.js';
import { judge } from '../query/asking/judge.js';
import { MAX_LENGTH } from '../query/asking/reading.js';
import type { WordedFact } from '../query/asking/results.js';
import type { Entry } from '../query/entries.js';
import { activityFrame, conceptFrame } from '../query/frames.js';
import type { Kb } from '../query/kb.js';
import { suggest } from '../query/suggest.js';
import { resolveConcept } from '../query/things/concept.js';

const INSTRUCTIONS =
  'Tacit is a knowledge base of everyday common sense, in English. What it lacks is unknown, not false.';
const READ_ONLY = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
const LISTED = 5;
const THING_LISTS = ['uses', 'locations', 'properties', 'parts', 'materials', 'abilities', 'measures'] as const;
const ACTIVITY_LISTS = ['agents', 'instruments', 'locations', 'preconditions', 'plan', 'effects', 'goals'] as const;

const words = z.array(z.string());
const first = z.number().int().min(1).max(20).default(LISTED).describe('The most items in a list');
const facts = z.array(z.object({ text: z.string(), score: z.number(), inferred: z.boolean() }));

const briefly = (some: readonly WordedFact[]): z.infer<typeof facts> =>
  some.map(({ sentence, score, origin }) => ({ text: sentence, score, inferred: origin === 'inferred' }));

const each = <Name extends string, Value>(names: readonly Name[], make: (name: Name) => Value): Record<Name, Value> =>
  Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;

const namesIn = (entries: readonly Entry[]): string[] =>
  entries.map(({ name, fact }) => (fact.dimension ? `${fact.dimension}: ${name}` : name));

function unknown(kb: Kb, what: string, name: string): TacitError {
  const near = suggest(kb, name).map((term) => term.name);
  return new TacitError(
    'BAD_INPUT',
    `No such ${what} is known${near.length > 0 ? `. Near it: ${near.join(', ')}` : ''}`,
  );
}

/** `calls` holds those under way, which must end before the KB is closed. */
export function makeMcpServer(kb: Kb, calls = new Set<Promise<unknown>>()): McpServer {
  const server = new McpServer({ name: 'tacit', version: PACKAGE.version }, { instructions: INSTRUCTIONS });

  function tool<Input extends z.ZodObject, Output extends z.ZodObject>(
    name: string,
    description: string,
    inputSchema: Input,
    outputSchema: Output,
    run: (input: z.infer<Input>, signal: AbortSignal) => Promise<z.infer<Output>>,
  ): void {
    const config = { description, inputSchema: inputSchema as z.ZodObject, outputSchema, annotations: READ_ONLY };
    server.registerTool(name, config, async (input, context): Promise<CallToolResult> => {
      const call = run(input as z.infer<Input>, context.mcpReq.signal);
      calls.add(call);
      const structuredContent = await call.finally(() => calls.delete(call));
      return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
    });
  }

  tool(
    'ask',
    'Answers a plain question about everyday life: where something is, what it is for or made of, how many, what is ' +
      'needed, what happens if, why, who, how long, how to, or which is bigger. Gives short answers, best first, ' +
      'and related facts even where it has no answer.',
    z.object({ question: z.string().max(MAX_LENGTH).describe('Such as "What do you cut paper with?"'), first }),
    z.object({ understood: z.boolean(), answers: words, facts }),
    async (input) => {
      const answer = ask(kb, input.question, input.first);
      return { ...answer, facts: briefly(answer.facts) };
    },
  );

  tool(
    'judge',
    'Checks one plain statement against common sense. Gives a verdict, the probability that the statement is true, ' +
      'and the facts behind it. UNKNOWN means that nothing is known either way.',
    z.object({ statement: z.string().max(MAX_LENGTH).describe('Such as "A chair fits in a fridge."') }),
    z.object({ verdict: z.enum(['LIKELY', 'UNLIKELY', 'UNKNOWN']), score: z.number(), because: facts }),
    async ({ statement }) => {
      const judgement = judge(kb, statement);
      return { ...judgement, because: briefly(judgement.because) };
    },
  );

  tool(
    'story',
    'Reads a short story, checks that it is consistent, and answers questions about it, such as where something is ' +
      'or who has it. An answer is null where its question was not understood.',
    z.object({
      text: z.string().describe('The story, in plain English sentences'),
      questions: words.default([]).describe('Questions or statements about it'),
    }),
    z.object({
      consistent: z.boolean(),
      answers: z.array(z.object({ question: z.string(), answer: words.nullable(), because: words })),
      notUnderstood: words,
    }),
    async ({ text, questions }, signal) => {
      const { readStory } = await import('../story/story.js');
      const { consistent, answers, notUnderstood } = await readStory(text, { questions, signal }, kb);
      return {
        consistent,
        answers: answers.map(({ question, answer, because }) => ({ question, answer, because })),
        notUnderstood: notUnderstood.map((sentence) => sentence.text),
      };
    },
  );

  tool(
    'thing',
    'Looks up a kind of thing: what it is for, where it is found, what it is like, its parts, materials and size.',
    z.object({ name: z.string().describe('Such as "lemon" or "frying pan"'), first }),
    z.object({ name: z.string(), gloss: z.string().nullable(), ...each(THING_LISTS, () => words) }),
    async (input) => {
      const concept = resolveConcept(kb, input.name);
      if (!concept) throw unknown(kb, 'thing', input.name);
      const frame = conceptFrame(kb, concept, input.first);
      return { name: frame.name, gloss: frame.gloss, ...each(THING_LISTS, (list) => namesIn(frame[list])) };
    },
  );

  tool(
    'activity',
    'Looks up an activity: who does it, with what and where, what it needs, its steps in order, its effects and ' +
      'goals, and how long it takes.',
    z.object({ name: z.string().describe('Such as "change a tire"'), first }),
    z.object({ name: z.string(), duration: z.string().nullable(), ...each(ACTIVITY_LISTS, () => words) }),
    async (input) => {
      const activity = resolveActivity(kb, input.name);
      if (!activity) throw unknown(kb, 'activity', input.name);
      const frame = activityFrame(kb, activity, input.first);
      const duration = frame.duration?.text ?? null;
      return { name: frame.name, duration, ...each(ACTIVITY_LISTS, (list) => namesIn(frame[list])) };
    },
  );

  return server;
}
