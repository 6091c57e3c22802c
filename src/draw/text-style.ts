export type Colour = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';

/** How text is shown. No drawing needs colour to be read. */
export interface TextStyle {
  readonly paint: (colour: Colour, text: string) => string;
  /** The columns that a text fills. */
  readonly widthOf: (text: string) => number;
}

/** For a fixed-width font, with no colour. */
export const PLAIN: TextStyle = {
  paint: (_colour, text) => text,
  widthOf: (text) =>
    text
      .replace(/\p{M}/gu, '')
      .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, '  ')
      .replace(/./gu, ' ').length,
};
