/** Text that is safe inside an element or a quoted attribute, of HTML or of SVG. */
function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Markup that is already safe. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | undefined | false | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(textOf).join('');
  return part === undefined || part === false ? '' : escapeMarkup(String(part));
}

/** A template whose values are escaped, unless they are `Markup` themselves. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(
    template.reduce((text, piece, index) => text + textOf(parts[index - 1]) + piece),
  );
}
