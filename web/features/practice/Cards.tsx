import { markCard, type Deck, type WordCard } from 'gridwise/practice';
import { splitTiles } from 'gridwise/words';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WordTile } from '../../boards/looks.js';
import { Meaning } from '../../panels/LookUp.js';
import { changeDeck, useDeck } from '../../store/deck.js';
import { useCoach } from '../../store/lists.js';
import { rulesetIn } from '../../store/rulesets.js';
import { cue } from '../../store/settings.js';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const VERDICTS = {
  good: 'All found.',
  hard: 'All found, but not all of yours are words.',
  again: 'This one comes back soon.',
};

function nextCard(deck: Deck): WordCard | undefined {
  return deck.due(Date.now()).find((card) => card.kind !== 'position');
}

/** One form serves card after card, so that a phone's keyboard stays up. */
function Asking({
  card,
  left,
  onNext,
}: {
  card: WordCard;
  left: number;
  onNext: () => void;
}): VNode {
  const ruleset = rulesetIn(card.language);
  const coach = useCoach(ruleset);
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState({ given: '', text: '', isOver: false });
  const { given, text, isOver } = state;
  const { found, missed, wrong, recall } = markCard(card, given, ruleset);
  const tiles = splitTiles(ruleset, card.question);
  const typed = splitTiles(ruleset, text);
  const copies = (among: readonly string[], slot: number): number =>
    among.filter((tile) => tile === tiles[slot]).length;
  const isUsed = (slot: number): boolean =>
    card.kind === 'anagram' && copies(tiles.slice(0, slot), slot) < copies(typed, slot);
  useLayoutEffect(() => field.current?.focus(), []);

  function answer(isLast: boolean): void {
    const all = `${given} ${text}`;
    const marks = markCard(card, all, ruleset);
    const isDone = isLast || marks.missed.length === 0;
    setState({ given: all, text: '', isOver: isDone });
    if (text.trim()) cue(marks.found.length > found.length ? 'right' : 'wrong');
    if (isDone) changeDeck((deck) => deck.review(card, marks.recall, Date.now()));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isOver) {
      setState({ given: '', text: '', isOver: false });
      onNext();
    } else if (text.trim() || given.trim()) answer(!text.trim());
  }

  return (
    <div class="narrow quiz">
      <header class="task">
        <Heading>Cards</Heading>
        <span>{left} due</span>
      </header>
      <div class="rack" role="group" aria-label={`Tiles: ${tiles.join(' ')}`}>
        {tiles.map((tile, slot) => (
          <button
            key={slot}
            class="holder"
            aria-label={tile}
            aria-disabled={isUsed(slot)}
            onClick={() => !isOver && !isUsed(slot) && setState({ ...state, text: text + tile })}
          >
            <WordTile ruleset={ruleset} tile={tile} />
          </button>
        ))}
      </div>
      <form onSubmit={submit}>
        <label class="field">
          {card.kind === 'hooks'
            ? 'Words with one more letter, before or after'
            : 'Words of all these tiles'}
          : {found.length} of {card.answers.length}
          <input
            ref={field}
            value={text}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            onInput={({ currentTarget }) =>
              setState({ ...state, text: isOver ? '' : currentTarget.value })
            }
          />
        </label>
        <div class="actions spread">
          {!isOver && (
            <>
              <button type="button" onClick={() => answer(true)}>
                Show the words
              </button>
              <button
                type="button"
                onClick={() => setState({ ...state, text: typed.slice(0, -1).join('') })}
              >
                Erase
              </button>
            </>
          )}
          <button class="primary">{isOver ? 'Next card' : 'Enter'}</button>
        </div>
      </form>
      <div role="status">
        <p class="solved">{found.join(' ')}</p>
        {wrong.length > 0 && <p class="fault">Not an answer: {wrong.join(' ')}</p>}
        {isOver && (
          <p>
            {missed.length > 0 && <strong>Missed: {missed.join(' ')}. </strong>}
            {VERDICTS[recall]}
          </p>
        )}
      </div>
      {isOver && (
        <>
          {[...missed, ...found].map((word) => (
            <div key={word} class="card">
              <Meaning coach={coach.value} word={word} isCarded />
            </div>
          ))}
          <button class="quiet" onClick={() => changeDeck((deck) => deck.remove(card))}>
            Remove this card
          </button>
        </>
      )}
    </div>
  );
}

/** The cards that are due, one after another. */
export function Cards(): VNode {
  const deck = useDeck();
  const [card, setCard] = useState(() => nextCard(deck));
  if (card)
    return (
      <Asking
        card={card}
        left={deck.due(Date.now()).length}
        onNext={() => setCard(nextCard(deck))}
      />
    );
  return (
    <div class="narrow">
      <Heading>No cards due</Heading>
      <p>
        {deck.nextDue === undefined
          ? 'The words that you miss in your games become cards, and so can any other.'
          : `The next one is due on ${WHEN.format(deck.nextDue)}.`}
      </p>
      <LinkCard link={linkTo('study')} title="Make more cards">
        Search the word list, or bring one
      </LinkCard>
      <LinkCard link={linkTo('puzzle', { track: 'words' })} title="Solve a puzzle">
        At your level
      </LinkCard>
    </div>
  );
}
