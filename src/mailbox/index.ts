// Saved mail as the core's `Mail`. All but the folder node/ runs in a browser too.
import { MailboxError, splitMessages, type RawMessages } from './mbox';
import { newestOf, sentMailIn, type Listeners, type SavedMail } from './sent-mail';

export { MailboxError, type Listeners, type SavedMail };

/** The newest sent messages of an mbox, gzipped or not, newest first. Rejects with a MailboxError for any other file. */
export async function newestSentMail(file: Blob, count: number, listeners: Listeners = {}): Promise<SavedMail[]> {
  const open = (): RawMessages => splitMessages(bytesOf(file, listeners));
  const { newest } = await newestOf(sentMailIn(open, listeners), count, (mail) => mail, listeners);
  return newest.reverse();
}

async function* bytesOf(file: Blob, { onProgress }: Listeners): AsyncIterable<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  let done = 0;
  const counted = file.stream().pipeThrough(
    new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform(chunk, controller): void {
        done += chunk.length;
        controller.enqueue(chunk);
      },
    }),
  );
  const reader = (isGzip ? counted.pipeThrough(new DecompressionStream('gzip')) : counted).getReader();
  for (;;) {
    const { value } = await reader.read().catch((cause: unknown) => {
      throw new MailboxError(isGzip ? 'the gzip file is damaged or cut short' : 'the file cannot be read', { cause });
    });
    if (!value) return;
    onProgress?.(done, file.size);
    yield value;
  }
}
