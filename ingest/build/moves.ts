/** A manifest knows files by their full paths. When a KB has been moved or copied, some of them have gone with it. */
import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Input, type Manifest, readManifest, storedBatches } from '../../src/store/manifest.js';

/** How many of a path's last parts do not exist. */
const missingParts = (path: string): number =>
  existsSync(path) || dirname(path) === path ? 0 : 1 + missingParts(dirname(path));

/** For a manifest that does not say where it was: a folder that is gone, and whose files now lie around the KB. */
function guessFormerFolder(kb: string, inputs: readonly Input[]): string | undefined {
  const projects = [dirname(kb), dirname(dirname(kb))];
  for (const { path } of inputs.filter((input) => isAbsolute(input.path))) {
    const parts = path.split(sep);
    for (let cut = parts.length - missingParts(path) + 1; cut < parts.length; cut++) {
      const project = projects.find((folder) => existsSync(join(folder, ...parts.slice(cut))));
      if (project) return join(parts.slice(0, cut).join(sep), relative(project, kb));
    }
  }
  return undefined;
}

/** The manifest, with each path as it is now. A file has gone with the KB unless more of its old path still exists. */
export function readFollowingMoves(kb: string): Manifest {
  const manifest = readManifest(kb);
  const { inputs, settings } = manifest;
  const here = realpathSync(kb);
  const former = settings?.folder ?? guessFormerFolder(here, inputs) ?? here;
  if (former === here) return manifest;
  const taken = new Set(inputs.map(({ path }) => path));
  const follow = (path: string): string => {
    if (!isAbsolute(path)) return path;
    const moved = resolve(here, relative(former, path));
    return missingParts(moved) <= missingParts(path) && !taken.has(moved) ? moved : path;
  };
  return {
    ...manifest,
    inputs: inputs.map((input) => ({ ...input, path: follow(input.path) })),
    settings: settings && {
      ...settings,
      miners: settings.miners?.map(follow),
      cache: settings.cache && follow(settings.cache),
      formerCaches: [...(settings.formerCaches ?? []), ...(settings.cache ? [settings.cache] : [])].flatMap((path) => [
        path,
        follow(path),
      ]),
    },
  };
}

/** The known sources whose files are gone, and whose very documents have just been read from another place. */
export function movedAway(known: readonly Input[], read: readonly Input[]): Input[] {
  const content = (input: Input): string =>
    `${storedBatches(input).map(({ id }, at) => (at === 0 && input.share ? input.share.id : id))}`;
  const again = new Set(read.map(content));
  return known.filter(
    (input) => isAbsolute(input.path) && again.has(content(input)) && !read.includes(input) && !existsSync(input.path),
  );
}
