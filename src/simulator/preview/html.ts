import { escaped } from '../../papers/report/page';

type Content = Html | string | number | false | undefined | Content[];

/** Markup. Only the `html` tag makes it, so whatever else goes into a page is text. */
class Html {
  constructor(readonly markup: string) {}
}
export type { Html };

export function html(markup: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(markup.reduce((whole, piece, index) => whole + toMarkup(contents[index - 1]) + piece));
}

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(toMarkup).join('');
  return content === false || content === undefined ? '' : escaped(String(content));
}
