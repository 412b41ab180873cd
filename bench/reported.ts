/**
 * Runs the command on inputs that once gave wrong values, and checks what it prints.
 * Usage: node dist/bench/reported.js FILE [KIND…], where each line of FILE is a `Case`.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '../src/core/paths.js';
import { readJsonLines } from '../train/data.js';

interface Case {
  kind: string;
  command: string;
  /** Paths start from the folder of the cases. `{KB}` is a new folder. */
  args: string[];
  /** Standard input. */
  text: string;
  /** A second command, whose output is the one checked. */
  then?: string[];
  want: string;
  /** Regular expressions. */
  check: { must: string[]; must_not: string[] };
}

const [file, ...kinds] = process.argv.slice(2);

function outputOf({ command, args, text, then }: Case): { stdout: string; stderr: string; status: number | null } {
  const folder = mkdtempSync(join(tmpdir(), 'tacit-reported-'));
  const run = (words: string[], input: string) =>
    spawnSync(
      process.execPath,
      [packagePath('cli', 'tacit.js'), ...words.map((word) => word.replace('{KB}', join(folder, 'kb')))],
      { cwd: dirname(file), input, encoding: 'utf8' },
    );
  try {
    const first = run([command, ...args], text);
    return then && first.status === 0 ? run(then, '') : first;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const cases = readJsonLines<Case>(file).filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
const wrong = cases.filter((each) => {
  const { stdout, stderr, status } = outputOf(each);
  const matches = (pattern: string): boolean => new RegExp(pattern).test(stdout);
  if (status === 0 && each.check.must.every(matches) && !each.check.must_not.some(matches)) return false;
  console.log(`${each.kind}: wanted ${each.want}, but got\n${(stdout + stderr).slice(0, 600)}`);
  return true;
});
console.log(`${cases.length - wrong.length} of ${cases.length} right`);
process.exitCode = wrong.length > 0 ? 1 : 0;
