type Content = Html | string | number | false | undefined | Content[];

/** Markup. Whatever else goes into a page by way of the `html` tag is text. */
export class Html {
  constructor(readonly markup: string) {}
}

export function html(markup: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(markup.reduce((whole, piece, index) => whole + toMarkup(contents[index - 1]) + piece));
}

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(toMarkup).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
