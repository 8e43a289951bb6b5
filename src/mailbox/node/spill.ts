import { randomUUID } from 'node:crypto';
import { appendFileSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError } from './files';

const BYTES_PER_WRITE = 100_000;

let file: number | undefined;
let unwritten = '';
let [size, written] = [0, 0];

/** It has no name, and so goes with the process, however that ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `clipcheck-${randomUUID()}`);
  const descriptor = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return descriptor;
}

function write(): void {
  try {
    appendFileSync((file ??= openNamelessFile()), unwritten);
  } catch (error) {
    throw fileError(`cannot write to the temporary folder ${tmpdir()}`, error);
  }
  [unwritten, written] = ['', size];
}

/** Moves a JSON value out of memory, into a temporary file. The function that it returns reads the value back. */
export function spill<T>(value: T): () => T {
  const json = JSON.stringify(value);
  const [position, length] = [size, Buffer.byteLength(json)];
  unwritten += json;
  size += length;
  if (size - written > BYTES_PER_WRITE) write();
  return () => {
    if (position >= written) write();
    const stored = Buffer.allocUnsafe(length);
    readSync(file!, stored, 0, length, position);
    return JSON.parse(stored.toString());
  };
}
