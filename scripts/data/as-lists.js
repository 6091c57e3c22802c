/** Words as the engine takes them: in upper case, each once, and split by spaces. */
export const asList = (words) =>
  [...new Set(words.map((word) => word.toUpperCase()))].sort().join(' ');

export const asLists = (byLanguage) =>
  Object.fromEntries(Object.entries(byLanguage).map(([code, words]) => [code, asList(words)]));
