import type { Chart } from './chart';
import { html, Html } from './html';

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

function tableView([head, ...rows]: string[][]): Html {
  const rowView = (cells: Html[]): Html =>
    html`<tr>
      ${cells}
    </tr>`;
  const body = rows.map((row) => rowView(row.map((cell) => html`<td>${cell}</td>`)));
  return html`<table>
    ${rowView(head.map((cell) => html`<th>${cell}</th>`))}${body}
  </table>`;
}

/** One HTML page that needs no script and no network. Every string is taken as text. */
export async function renderPage(title: string, sections: Section[]): Promise<string> {
  // Loading the plotting library takes longer than most commands do.
  const { drawChart } = await import('./chart');
  const figure = (chart: Chart): Html =>
    html`<figure>
      <figcaption>${chart.title}</figcaption>
      ${new Html(drawChart(chart))}
    </figure>`;
  const body = sections.map(({ heading, text, table, charts }) => [
    html`<h2>${heading}</h2>`,
    text && html`<p>${text}</p>`,
    table && html`<div class="table">${tableView(table)}</div>`,
    charts && html`<div class="charts">${charts.map(figure)}</div>`,
  ]);
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title
      >${new Html(`<style>${STYLE}</style>`)}
      <h1>${title}</h1>
      ${body}
    </html>`.markup;
}
