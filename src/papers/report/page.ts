import type { Chart } from './chart';

export interface Section {
  heading: string;
  text?: string;
  /** The first row is the head, and the first column names each row. */
  table?: string[][];
  charts?: Chart[];
}

const STYLE = `
body { max-width: 1080px; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #222; background: #fff }
h1 { overflow-wrap: anywhere } h2 { margin-top: 2rem } p { max-width: 48rem }
.table { overflow-x: auto } table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .9rem; border-bottom: 1px solid #ddd; text-align: right } tr > :first-child { text-align: left }
.charts { display: flex; flex-wrap: wrap; gap: 1.5rem 1rem } figure { margin: 0; max-width: 100% }
figcaption { font-weight: 600; text-align: center } svg { max-width: 100%; height: auto }`;

/** Text that stays text, in an HTML element or attribute. */
export const escaped = (text: string): string => text.replace(/[&<>"'\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const element = (tag: string, text: string): string => `<${tag}>${escaped(text)}</${tag}>`;

function tableHtml(rows: string[][]): string {
  const html = rows.map((row, index) => `<tr>${row.map((cell) => element(index ? 'td' : 'th', cell)).join('')}</tr>`);
  return `<div class="table"><table>${html.join('\n')}</table></div>`;
}

/** One HTML page that needs no script and no network. Every string is taken as text. */
export async function renderPage(title: string, sections: Section[]): Promise<string> {
  // Loading the plotting library takes longer than most commands do.
  const { drawChart } = await import('./chart');
  const figure = (chart: Chart): string => `<figure>${element('figcaption', chart.title)}${drawChart(chart)}</figure>`;
  const body = sections.flatMap(({ heading, text, table, charts }) => [
    element('h2', heading),
    text && element('p', text),
    table && tableHtml(table),
    charts && `<div class="charts">${charts.map(figure).join('\n')}</div>`,
  ]);
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', title),
    `<style>${STYLE}</style>`,
    element('h1', title),
    ...body.filter(Boolean),
    '</html>\n',
  ].join('\n');
}
