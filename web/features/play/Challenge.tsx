import { wordsToChallenge, type WordGame, type WordMove, type WordPosition } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Confirmed } from '../../ui/Dialog.js';

const WRONG_CHALLENGE_COSTS: Record<string, string> = {
  single: 'it costs you nothing',
  double: 'you lose your turn',
  '5pt': 'it gains 5 points',
  '5pt-word': 'it gains 5 points for each',
  '10pt': 'it gains 10 points',
  triple: 'you lose the game',
};

/** Asks first, and where each word has its price, which of them are doubted. */
export function Challenge(props: {
  game: WordGame;
  view: WordPosition;
  onChallenge: (move: WordMove) => void;
}): VNode {
  const { game, view, onChallenge } = props;
  const formed = game.challenge === '5pt-word' ? wordsToChallenge(game.ruleset, view) : [];
  const [picked, setPicked] = useState<readonly string[]>(formed);
  const canPick = formed.length > 1;
  function toggle(word: string): void {
    const next = formed.filter((each) => picked.includes(each) !== (each === word));
    if (next.length > 0) setPicked(next);
  }
  return (
    <Confirmed
      question="Challenge the last play?"
      answer="Yes, challenge"
      detail={`If one of ${canPick ? 'the words that you pick' : 'its words'} is not in the list, it comes off the board. If all are, ${WRONG_CHALLENGE_COSTS[game.challenge]}.`}
      choices={
        canPick && (
          <div class="actions picks" role="group" aria-label="Words to challenge">
            {formed.map((word) => (
              <button key={word} aria-pressed={picked.includes(word)} onClick={() => toggle(word)}>
                {word}
              </button>
            ))}
          </div>
        )
      }
      onConfirm={() => onChallenge({ kind: 'challenge', ...(canPick && { words: picked }) })}
    >
      Challenge
    </Confirmed>
  );
}
