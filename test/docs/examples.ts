/**
 * Finds the examples of a Markdown page. Every block in a language below is one, unless its fence says `norun`, as
 * in "```sh norun": that is for installing, training, benchmarks, servers and Redis.
 */
import MarkdownIt from 'markdown-it';

export interface Example {
  line: number;
  runner: 'shell' | 'node' | 'graphql';
  code: string;
  /** The output that the page shows, in which … stands for anything. */
  shown?: string;
}

const RUNNERS = { sh: 'shell', console: 'shell', js: 'node', ts: 'node', graphql: 'graphql' };
const OUTPUT_LANGUAGES = ['', 'text', 'json'];

/** Each command follows a `$`, goes on after a final `|` or `\`, and has its output below it. */
function sessionOf(block: string): Pick<Example, 'code' | 'shown'>[] {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((part) => {
      const [code] = /^(?:.*[|\\]\n)*.*\n/.exec(part);
      return { code, shown: part.slice(code.length) || undefined };
    });
}

/** As in `console.log(1 + 1); // 2`. */
function commentedOutput(code: string): string | undefined {
  const comments = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, comment]) => comment);
  return comments.length > 0 ? `…${comments.join('…')}…` : undefined;
}

export function examplesOf(markdown: string): Example[] {
  const blocks = new MarkdownIt().parse(markdown, {});
  return blocks.flatMap(({ type, info, content, map }, at) => {
    const [language, ...flags] = info.split(' ');
    const runner = RUNNERS[language];
    if (type !== 'fence' || !runner || flags.includes('norun')) return [];
    const line = map[0] + 1;
    if (language === 'console') return sessionOf(content).map((step) => ({ line, runner, ...step }));
    const next = blocks[at + 1];
    const isOutput = next?.type === 'fence' && OUTPUT_LANGUAGES.includes(next.info);
    return { line, runner, code: content, shown: isOutput ? next.content : commentedOutput(content) };
  });
}

/** Spacing is ignored, so that a page may wrap a long line or indent JSON. */
export function isShown(output: string, shown: string): boolean {
  const squeeze = (text: string) => text.replace(/\s+/g, '');
  const parts = shown.split('…').map((part) => squeeze(part).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*?')}$`).test(squeeze(output));
}
