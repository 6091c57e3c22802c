import { widthOf } from './width.js';

const WIDTH = 80;

/** A label and its items, folded to the width of a terminal. */
export function wrapList(label: string, items: readonly string[], separator = ' '): string[] {
  const lines = [label];
  let filled = widthOf(label);
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? item + separator.trimEnd() : item;
    const width = 1 + widthOf(text);
    if (index > 0 && filled + width > WIDTH) {
      lines.push(' ');
      filled = 1;
    }
    filled += width;
    lines[lines.length - 1] += ` ${text}`;
  });
  return lines;
}

/** Sentences folded likewise, with so many spaces before the first line, and before the others. */
export function wrapText(text: string, indent: number, hanging = indent): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= WIDTH)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(' '.repeat(last === undefined ? indent : hanging) + word);
  }
  return lines;
}
