import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { MoveText } from './MoveText.js';

/** Shows what these words mean. There is none where a word may not be looked up. */
export const ShowWords = createContext<((words: readonly string[]) => void) | undefined>(undefined);

/** Makes its text, which is the word by default, a way to the word's meaning. */
export function WordLink({
  word,
  children = word,
}: {
  word: string;
  children?: ComponentChildren;
}): VNode {
  const show = useContext(ShowWords);
  if (!show || !word) return <>{children}</>;
  return (
    <button class="word" aria-haspopup="dialog" onClick={() => show([word])}>
      {children}
    </button>
  );
}

/** A move in notation, with a play's word as a link. */
export function MoveLink({ text }: { text: string }): VNode {
  const [, word = ''] = /^(?:\d+\p{L}|\p{L}\d+) (\S+)$/u.exec(text) ?? [];
  return (
    <WordLink word={word.replace(/[[\]]/g, '').toUpperCase()}>
      <MoveText text={text} />
    </WordLink>
  );
}

export function WordLinks({ words: all }: { words: readonly string[] }): VNode {
  return <>{all.flatMap((word) => [<WordLink key={word} word={word} />, ' '])}</>;
}
