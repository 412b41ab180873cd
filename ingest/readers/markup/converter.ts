// The process that convert.ts starts. It loads each format's library when it first meets the format.
import { Worker } from 'node:worker_threads';
import { TacitError } from '../../../src/core/errors.js';
import { checkLength } from '../limits.js';
import type { Warn } from '../options.js';
import { withoutBoilerplate } from '../plain.js';
import { type Draft, NoTextError } from '../reader.js';
import type { Reply, Request } from './convert.js';

async function read({ format, source, label }: Request, warn: Warn): Promise<Draft> {
  switch (format) {
    case 'html':
      return (await import('./html.js')).readHtml(source, label);
    case 'markdown':
      return (await import('./markdown.js')).readMarkdown(source, label);
    case 'docx':
      return (await import('./docx.js')).readDocx(source, label);
    case 'epub':
      return (await import('./epub.js')).readEpub(source, label);
    case 'pdf':
      return (await import('./pdf.js')).readPdf(source, label, warn);
  }
}

async function answer(request: Request): Promise<Reply> {
  const { label, format } = request;
  const warnings: string[] = [];
  try {
    const draft = await read(request, (warning) => warnings.push(warning));
    checkLength(draft.text, `The text of ${label}`);
    if (draft.text.trim() === '') return { noText: 'no text, once its markup, code and links are left out' };
    return { draft: withoutBoilerplate(draft), warnings };
  } catch (error) {
    if (error instanceof NoTextError) return { noText: error.reason };
    if (error instanceof TacitError) return { code: error.code, message: error.message };
    const cause = (error as Error).message;
    return { code: 'BAD_INPUT', message: `${label} is damaged, or is not ${format.toUpperCase()} (${cause})` };
  }
}

new Worker(new URL('./watchdog.js', import.meta.url)).unref();
process.on('message', async (request: Request) => process.send?.(await answer(request)));
