import { Presets, SingleBar } from 'cli-progress';

// Control characters, and those that reverse the direction of what follows.
const NOT_TEXT = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const EXIT_WARNED = 1;
export const EXIT_ERROR = 2;

// A reader such as `head` closes the pipe once it has seen enough. So a command writes its files before it prints.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  printNote(`standard output: ${error.message}`);
  process.exit(EXIT_ERROR);
});

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line that a terminal shows and does not obey, for words that come from mail or from a file's name. */
export function asText(words: string): string {
  return words.replace(/\r?\n|\t/g, ' ').replace(NOT_TEXT, escaped);
}

export function printJson(row: object): void {
  console.log(JSON.stringify(row).replace(NOT_TEXT, escaped));
}

/** The first column is aligned to the left, and the others to the right. */
export function printTable(rows: string[][]): void {
  const cells = rows.map((row) => row.map(asText));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  for (const row of cells) {
    console.log(row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column])).join('  '));
  }
}

/** On standard error, where it does not mix with results. */
export function printNote(note: string): void {
  console.error(`clipcheck: ${asText(note)}`);
}

type ReportProgress = (done: number, total: number) => void;

/** Shows a bar on standard error, if that is a terminal, and clears it however the job ends. */
export async function withProgress<T>(label: string, job: (update: ReportProgress) => T | Promise<T>): Promise<T> {
  const format = `${asText(label)} {bar} {percentage}% {value}/{total}`;
  // Without `linewrap`, the library turns the terminal's wrapping off, and Ctrl-C leaves it so.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(1, 0);
  try {
    return await job((done, total) => {
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
