import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { runTool } from './shared/run-tool';

const BLUE = '#1f5fbf';
const AMBER = '#ffb300';

/** A paper clip with a tick, on a grid of 128. */
const MARK = `
  <rect x="4" y="4" width="120" height="120" rx="28" fill="${BLUE}"/>
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="M72 44v38a20 20 0 0 1-40 0V38a13 13 0 0 1 26 0v42a6.5 6.5 0 0 1-13 0V48" stroke="#fff" stroke-width="7"/>
    <path d="M72 90l12 12 24-32" stroke="${BLUE}" stroke-width="21"/>
    <path d="M72 90l12 12 24-32" stroke="${AMBER}" stroke-width="11"/>
  </g>`;

/** The name in strokes, so that the picture does not depend on the machine's fonts. Baseline 30, 150 wide. */
const NAME = `
  <g fill="none" stroke="#17335c" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round">
    <path d="M19 11.5a10.5 11 0 1 0 0 15"/>
    <path d="M27 7v23"/>
    <path d="M35 16v14M35 9v.1"/>
    <path d="M43 16v22M43 23a7 7 0 1 1 0 .1"/>
    <path d="M75 18a7 7 0 1 0 0 10"/>
    <path d="M82 7v23M82 22a6 6 0 0 1 12 0v8"/>
    <path d="M101 23h14a7 7 0 1 0-2 5"/>
    <path d="M133 18a7 7 0 1 0 0 10"/>
    <path d="M140 7v23M150 16l-10 8M144 22l7 8"/>
  </g>`;

function svg(width: number, height: number, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${content}</svg>`;
}

const ICON = svg(128, 128, MARK);

const BANNER = svg(
  220,
  140,
  `<rect width="220" height="140" fill="#eaf1fc"/>
  <g transform="translate(74 14) scale(.5625)">${MARK}</g>
  <g transform="translate(34 88)">${NAME}</g>`,
);

const PICTURES: [name: string, drawing: string, width: number][] = [
  ['icon-32', ICON, 32],
  ['icon-128', ICON, 128],
  ['consent-logo-120', ICON, 120],
  ['banner-220x140', BANNER, 220],
];

runTool(() => {
  const folder = process.argv[2] ?? 'marketplace/artwork';
  mkdirSync(folder, { recursive: true });
  for (const [name, drawing, width] of PICTURES) {
    const picture = new Resvg(drawing, { fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false } });
    const path = join(folder, `${name}.png`);
    writeFileSync(path, picture.render().asPng());
    console.log(path);
  }
});
