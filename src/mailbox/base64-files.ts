// Most of a sent mailbox is files in base64. Only their sizes are wanted, so the parser is spared their content.
import type { Email } from 'postal-mime';
import { binaryText, bodyStart, CARRIAGE_RETURN, joined, LINE_FEED, searchFar, SPACE } from './mbox';

/** Bytes that look like the whole content of a part in base64. */
interface Stretch {
  start: number;
  end: number;
  /** What the parser is given in their place. */
  token: string;
}

/** Below this, decoding costs little. */
const SHORTEST_STRETCH = 10_000;
const DASH = 0x2d;

/** The parsed message, with the size of each attachment. Their content may be missing. */
export async function parseWithSizes(
  bytes: Uint8Array,
  parse: (bytes: Uint8Array) => Promise<Email>,
  stretches = stretchesIn(bytes),
): Promise<{ email: Email; sizes: number[] }> {
  const pieces = stretches.flatMap(({ start, token }, index) => [
    bytes.subarray(stretches[index - 1]?.end, start),
    new TextEncoder().encode(`${btoa(token)}\n`),
  ]);
  const email = await parse(joined([...pieces, bytes.subarray(stretches.at(-1)?.end)]));
  const contents = email.attachments.map(({ content }) => new Uint8Array(content as ArrayBuffer));
  const byToken = new Map(stretches.map((stretch) => [stretch.token, stretch]));
  const found = contents.map((content) => (content.length < 100 ? byToken.get(binaryText(content)) : undefined));
  // A token that does not come back as a file stood for something else, such as the text.
  const files = found.filter((stretch) => stretch !== undefined);
  if (files.length < stretches.length) return parseWithSizes(bytes, parse, files);
  const sizes = found.map((file, i) => (file ? decodedSize(bytes.subarray(file.start, file.end)) : contents[i].length));
  return { email, sizes };
}

/** Each runs from an empty line to a line that starts with a dash, as a boundary does. Base64 has no dash or space. */
function stretchesIn(bytes: Uint8Array): Stretch[] {
  const stretches: Stretch[] = [];
  for (let dash = 0, end; bytes.length - dash > SHORTEST_STRETCH; dash = end) {
    if ((end = searchFar(bytes, DASH, dash + 1)) < 0) break;
    if (end - dash < SHORTEST_STRETCH || bytes[end - 1] !== LINE_FEED) continue;
    const start = dash + bodyStart(bytes.subarray(dash, end));
    if (start < end && searchFar(bytes.subarray(start, end), SPACE) < 0) {
      stretches.push({ start, end, token: crypto.randomUUID() });
    }
  }
  return stretches;
}

function decodedSize(base64: Uint8Array): number {
  let digits = base64.length - binaryText(base64.subarray(-10)).replace(/[^=]/g, '').length;
  for (let at = base64.indexOf(LINE_FEED); at >= 0; at = base64.indexOf(LINE_FEED, at + 1)) {
    digits -= base64[at - 1] === CARRIAGE_RETURN ? 2 : 1;
  }
  return Math.floor(0.75 * digits);
}
