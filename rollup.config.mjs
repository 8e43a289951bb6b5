import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { TextDecoder } from 'node:util';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import license from 'rollup-plugin-license';
import { extensionBuilds } from './src/extensions/build.mjs';
import { precompute } from './src/tools/precompute.mjs';

// The decoder drops the byte-order mark that some editors save.
const readJson = (path) => JSON.parse(new TextDecoder().decode(readFileSync(path)));

const CONFIG = resolve(process.env.CLIPCHECK_CONFIG ?? 'clipcheck.config.json');
const DIST = process.env.CLIPCHECK_DIST ?? 'dist';

const chosenConfig = {
  name: 'chosen-config',
  resolveId: (source) => (source.endsWith('/clipcheck.config.json') ? CONFIG : null),
};

const results = new Map();
const precomputed = {
  name: 'precomputed',
  load(id) {
    if (!id.endsWith('.precomputed.ts')) return null;
    if (!results.has(id)) results.set(id, precompute(id));
    return results
      .get(id)
      .map(([name, json]) => `export const ${name} = ${json};`)
      .join('\n');
  },
};

const manifest = {
  name: 'manifest',
  generateBundle() {
    const content = readJson('appsscript.json');
    const { email, logoUrl } = readJson(CONFIG);
    if (logoUrl) content.addOns.common.logoUrl = logoUrl;
    if (email === false) content.oauthScopes = content.oauthScopes.filter((s) => !s.endsWith('send_mail'));
    this.emitFile({ type: 'asset', fileName: 'appsscript.json', source: JSON.stringify(content, null, 2) });
  },
};

const copy = (path) => ({
  name: 'copy',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(path) });
  },
});

// The licences of bundled libraries ask that their notices travel with the code, and clasp pushes nothing but the code.
const notices = () =>
  license({
    banner: {
      commentStyle: 'ignored',
      content: `Clipcheck <%= pkg.version %>, under the MIT licence. It includes:
<% for (const library of dependencies) { %>
<%= library.name %> <%= library.version %>

<%= library.licenseText %><% } %>`,
    },
  });

const plugins = (target) => [
  chosenConfig,
  precomputed,
  nodeResolve({ extensions: ['.ts', '.js'] }),
  json({ compact: true, preferConst: true }),
  // Taken for TypeScript, the libraries' class fields become plain assignments, as ours do.
  esbuild({ target, exclude: [], include: /\.[jt]s$/, loaders: { '.js': 'ts' }, sourceMap: false, charset: 'utf8' }),
];

// Apps Script parses the bundle for every card. Limited lines keep its editor usable; its log gives line and column.
const shrink = minify({
  target: 'es2019',
  charset: 'utf8',
  lineLimit: 1000,
  sourceMap: false,
  // V8 builds the sets of a literal with \p{…} as it parses, whether or not that code runs. These become `new RegExp`.
  supported: { 'regexp-unicode-property-escapes': false },
});

// The HTML parser unpacks its table of named entities as it loads, and many cards meet none. No option defers that.
let isTableLazy = false;
const lazyEntities = {
  name: 'lazy-entities',
  transform: {
    filter: { id: '**/entities/dist/generated/decode-data-html.js' },
    handler: (code) =>
      code.replace(/^export const htmlDecodeTree = (.*);$/m, (_, unpack) => {
        isTableLazy = true;
        return `let tree; export const htmlDecodeTree = new Proxy([], { get: (_, at) => (tree ??= ${unpack})[at] });`;
      }),
  },
  renderStart() {
    if (!isTableLazy) this.error('"entities" no longer defines htmlDecodeTree where rollup.config.mjs rewrites it');
  },
};

const addon = {
  input: 'src/addon/main.ts',
  plugins: [lazyEntities, ...plugins('es2019'), manifest, shrink, notices()],
  output: {
    file: `${DIST}/Code.js`,
    format: 'iife',
    name: 'Clipcheck',
    // Apps Script finds its entry points among top-level function declarations.
    footer: ({ exports }) => exports.map((name) => `function ${name}(e) { return Clipcheck.${name}(e); }`).join('\n'),
  },
};

const { dependencies, devDependencies } = readJson('package.json');
// htmlparser2 is bundled, since it is an ES module and the commands are CommonJS.
const installed = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => name !== 'htmlparser2');
const tools = readdirSync('src/tools').filter((name) => name.endsWith('.ts'));

function removeOldChunks() {
  const names = existsSync('build') ? readdirSync('build') : [];
  for (const name of names) if (name.endsWith('.js')) rmSync(`build/${name}`);
}

const commands = {
  input: {
    index: 'src/index.ts',
    clipcheck: 'src/cli/main.ts',
    ...Object.fromEntries(tools.map((name) => [name.replace('.ts', ''), `src/tools/${name}`])),
  },
  external: (id) => id.startsWith('node:') || installed.some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [
    ...plugins('es2022'),
    license({ thirdParty: { output: 'build/NOTICES.txt' } }),
    { name: 'clean', buildStart: removeOldChunks },
  ],
  output: {
    dir: 'build',
    format: 'cjs',
    interop: 'auto',
    banner: ({ name }) => (name === 'clipcheck' ? '#!/usr/bin/env node' : ''),
  },
};

// EXTENSION names one folder of src/extensions, to build no other.
const extensions = await extensionBuilds(() => [...plugins('es2022'), notices()], process.env.EXTENSION?.split(','));

// The preview's files, and the page on which it and the browser tests run the Gmail extension's guard.
const pages = Object.entries({
  'compose-page/webmail': ['compose-page/index.html', 'compose-page/compose.css', 'common.css'],
  'compose-page/guard': [],
  'preview/keep-place': ['preview/preview.css'],
}).map(([script, files]) => ({
  input: `src/simulator/${script}.ts`,
  plugins: [...plugins('es2022'), notices(), ...files.map((file) => copy(`src/simulator/${file}`))],
  output: { dir: 'build/pages', format: 'iife' },
}));

const TARGETS = { addon, commands, extensions, pages };
const only = process.env.CLIPCHECK_DIST ? 'addon' : process.env.ONLY;

export default only ? TARGETS[only] : Object.values(TARGETS).flat();
