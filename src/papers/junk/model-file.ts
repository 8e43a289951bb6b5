import { createHash } from 'node:crypto';
import { open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { fileError } from '../../mailbox/node/files';
import type { Filter } from './filter';

const FORMAT = 'clipcheck-junk-model';
const VERSION = 1;

const checksumOf = (model: unknown): string => createHash('sha256').update(JSON.stringify(model)).digest('hex');

/** Whether a file that starts so was written as a junk model, whatever state the rest is in. */
const startsAsFilter = (start: string): boolean => start.includes(`"${FORMAT}"`);

function unpackFilter(text: string): Filter {
  const damaged = new Error('the junk model is damaged; train it again');
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (file.version > VERSION) throw new Error('the junk model is from a newer Clipcheck; update, or train it again');
  if (file.version !== VERSION || !file.model || file.checksum !== checksumOf(file.model)) throw damaged;
  return { bias: file.model.bias, weights: new Map(file.model.weights) };
}

/** Enough to tell a model from another file, which may be a whole mailbox. */
async function startOf(path: string): Promise<string> {
  // A device or a pipe reads as empty, and saving would put a file in its place.
  if (!(await stat(path)).isFile()) throw new Error('this is a folder, a pipe or a device; a model is a file');
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(100));
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await file.close();
  }
}

export async function loadFilter(path: string): Promise<Filter> {
  try {
    if (!startsAsFilter(await startOf(path))) throw new Error('this is not a junk model; `junk train` writes one');
    return unpackFilter(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function requireRoomForFilter(path: string): Promise<void> {
  const start = await startOf(path).catch((error) => {
    if (error.code === 'ENOENT') return '';
    throw fileError(path, error);
  });
  if (start && !startsAsFilter(start)) throw new Error(`${path}: this is not a junk model, so it will not be replaced`);
}

/** An earlier model stays whole until the new one is on disk. Only its owner may read it: it holds words from mail. */
export async function saveFilter(path: string, { bias, weights }: Filter): Promise<void> {
  const model = { bias, weights: [...weights] };
  const json = JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(model), model });
  // Renaming onto a link would replace the link, and leave the model that it names as it was.
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(draft, `${json}\n`, { mode: 0o600, flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw fileError(path, error);
  }
}
