const WIDTH = 80;

/** A label and its items, folded to the width of a terminal. */
export function wrapList(label: string, items: readonly string[], separator = ' '): string[] {
  const lines = [label];
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? item + separator.trimEnd() : item;
    if (index > 0 && lines[lines.length - 1].length + text.length >= WIDTH) lines.push(' ');
    lines[lines.length - 1] += ` ${text}`;
  });
  return lines;
}
