import { verify } from '../../ingest/build/verify.js';
import { TacitError } from '../../src/core/errors.js';
import { starterFolder } from '../../src/store/starter.js';
import { announceUnpacking, type KbOptions, withKb } from '../kb.js';
import { counted, oneLine, print } from '../output.js';

export async function run(options: KbOptions & { json?: boolean }): Promise<void> {
  const kb = options.kb ?? (await starterFolder(announceUnpacking));
  const result = await verify(kb);
  const { files, facts, damage } = result;
  if (options.kb === undefined) for (const item of damage) item.remedy = `Delete ${kb}, which is unpacked again on use`;
  if (options.json) await print(`${JSON.stringify(result)}\n`);
  else if (damage.length === 0)
    await print(`${kb} is whole: ${counted(facts, 'fact')}, ${counted(files, 'file')} checked.\n`);
  else for (const { path, fault, remedy } of damage) await print(`${oneLine(`${path} ${fault}. ${remedy}.`)}\n`);
  if (damage.length > 0) throw new TacitError('BAD_KB', `${kb} is damaged in ${counted(damage.length, 'place')}`);
  // Opening the KB reads its corrections, and names those at fault.
  await withKb(options, async () => {});
}
