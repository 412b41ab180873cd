import { execFileSync } from 'node:child_process';

const MAX_BYTES = 2 ** 28;

/** The text of one file of a `.tar.gz` archive, or of all its files end to end. */
export function readArchive(archive: string, ...members: string[]): string {
  return execFileSync('tar', ['-xzOf', archive, ...members], { encoding: 'utf8', maxBuffer: MAX_BYTES });
}

/** A licence as the comment at the head of a table. */
export function asComment(notice: string): string[] {
  return notice
    .trim()
    .split(/\r?\n/)
    .map((line) => `# ${line}`.trimEnd());
}
