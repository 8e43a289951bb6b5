import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';

const SOURCE = 'src/extensions';
const OUTPUT = 'build/extensions';
const ICONS = { 32: 'icon-32.png', 128: 'icon-128.png' };

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

const emptyPage = (name) => `<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width" />
<meta name="color-scheme" content="light dark" />
<title>Clipcheck</title>
<script defer src="${name}.js"></script>
`;

/** All of an extension but its scripts, by file name. */
function filesOf({ pages, messages, manifests, files = {} }, target) {
  const manifest = {
    manifest_version: 3,
    name: 'Clipcheck',
    version: JSON.parse(readFileSync('package.json', 'utf8')).version,
    description: '__MSG_description__',
    default_locale: 'en',
    icons: ICONS,
    options_ui: { page: 'options.html', open_in_tab: true },
    content_security_policy: {
      extension_pages: "default-src 'none'; script-src 'self'; img-src 'self'; style-src 'unsafe-inline'",
    },
    ...manifests[target],
  };
  const locales = Object.entries(messages).map(([language, texts]) => [
    `_locales/${language}/messages.json`,
    json(Object.fromEntries(Object.entries(texts).map(([name, message]) => [name, { message }]))),
  ]);
  return [
    ['manifest.json', json(manifest)],
    ['LICENSE', readFileSync('LICENSE')],
    ...locales,
    ...pages.map((name) => [`${name}.html`, emptyPage(name)]),
    ...Object.values(ICONS).map((name) => [name, readFileSync(`marketplace/artwork/${name}`)]),
    ...Object.entries(files).map(([name, content]) => [name, json(content)]),
  ];
}

function writeFiles(host, target) {
  return {
    name: 'extension-files',
    renderStart: () => rmSync(`${OUTPUT}/${target}`, { recursive: true, force: true }),
    generateBundle() {
      for (const [fileName, source] of filesOf(host, target)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

/**
 * Rollup's configurations for the hosts in `folders`, or for all. A host's folder declares it in `extension.mjs`:
 * - `scripts` and `pages`: the names of its entry modules. Each becomes NAME.js, and a page also NAME.html.
 * - `manifests`: by the name of the folder to build, what its manifest adds to the common keys.
 * - `messages`: by language, the texts that the manifests refer to, `description` among them.
 * - `files`: further JSON files, by name.
 */
export async function extensionBuilds(plugins, folders = readdirSync(SOURCE)) {
  const builds = [];
  for (const folder of folders.filter((name) => existsSync(`${SOURCE}/${name}/extension.mjs`))) {
    const { default: host } = await import(`./${folder}/extension.mjs`);
    // Content scripts cannot be modules, so each entry is bundled alone.
    const entries = [...host.scripts, ...host.pages].map((name, index) => ({
      input: `${SOURCE}/${folder}/${name}.ts`,
      // Or a page that only words a verdict would carry the model.
      treeshake: { moduleSideEffects: false },
      plugins: plugins(),
      output: Object.keys(host.manifests).map((target) => ({
        file: `${OUTPUT}/${target}/${name}.js`,
        format: 'iife',
        plugins: index === 0 ? [writeFiles(host, target)] : [],
      })),
    }));
    builds.push(...entries);
  }
  return builds;
}
