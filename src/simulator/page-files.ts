import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const TYPES: Record<string, string> = { html: 'text/html', css: 'text/css', js: 'text/javascript' };

/** A built file of the compose page or of the preview. The compose page itself has the empty name. */
export function pageFile(name: string): { body: string; contentType: string } | undefined {
  const [fileName, extension] = /^[\w-]+\.(html|css|js)$/.exec(name || 'index.html') ?? [''];
  const path = join(dirname(require.resolve('clipcheck/package.json')), 'build', 'pages', fileName);
  return fileName && existsSync(path) ? { body: readFileSync(path, 'utf8'), contentType: TYPES[extension] } : undefined;
}
