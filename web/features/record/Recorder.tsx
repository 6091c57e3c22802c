import type { Square } from 'gridwise';
import {
  coordinateOf,
  describeAddition,
  tellTurn,
  tellWordEnding,
  type Addition,
} from 'gridwise/internal';
import {
  buildPosition,
  type ChallengeRule,
  type Ruleset,
  type SheetNotation,
  type WordGame,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Board } from '../../boards/Board.js';
import { CHALLENGE_CHOICES } from '../../boards/catalog.js';
import { tilesOf, useWordSquares } from '../../boards/looks.js';
import { namesOf } from '../../boards/players.js';
import { Scores } from '../../boards/Scores.js';
import { Downloads } from '../../panels/Downloads.js';
import { CoachState, ListPicker, Unlisted } from '../../panels/ListPicker.js';
import { LookUp } from '../../panels/LookUp.js';
import { RulesPicker } from '../../panels/RulesPicker.js';
import { Unseen } from '../../panels/sheet.js';
import { useCoach } from '../../store/lists.js';
import { choiceOf, rememberRuleset, rulesetFrom } from '../../store/rulesets.js';
import { Confirmed } from '../../ui/Dialog.js';
import { Action, Select, TextField } from '../../ui/fields.js';
import { Heading, Opened } from '../../ui/messages.js';
import { linkTo, visit } from '../../ui/route.js';
import { range, sentence } from '../../ui/text.js';
import { openSheet, useSheet, usualNotation, type KeptSheet } from './kept-sheet.js';
import { NOTATIONS, SheetEditor, SheetHelp, typeInto } from './SheetEditor.js';

function LeftOver({
  left,
  onDiscard,
}: {
  left: readonly Addition[];
  onDiscard: () => void;
}): VNode {
  return (
    <>
      <p class="warning">
        These no longer fit the sheet. They are kept here, and go back into the game once they do.
      </p>
      {left.map((addition, index) => (
        <p key={index} class="aside">
          {describeAddition(addition)}
        </p>
      ))}
      <Confirmed
        class="quiet"
        question="Discard these for good?"
        answer="Yes, discard them"
        onConfirm={onDiscard}
      >
        Discard them
      </Confirmed>
    </>
  );
}

function Desk({ first }: { first: KeptSheet }): VNode {
  const { id, sheet, written, match: annotated, left, change, discardLeft } = useSheet(first);
  const [caretLine, setCaretLine] = useState(Infinity);
  const editor = useRef<HTMLTextAreaElement>(null);
  const { match, notation, lines, fault } = written;
  const game = match.game as WordGame;
  const ruleset = rulesetFrom(sheet.rules);
  const names = namesOf(match.players);
  const coach = useCoach(ruleset, sheet.wordList);
  const line = lines.findLast((each) => each.line <= caretLine);
  const empty = useMemo(
    () => buildPosition(ruleset, { racks: names.map(() => []) }),
    [ruleset, names.length],
  );
  const position = line?.after ?? empty;
  const faulty = fault?.line === caretLine ? fault.squares : undefined;
  const describe = useWordSquares(ruleset, position.board, {
    last: tilesOf(line?.entries.at(0)?.move),
    faulty,
  });
  const { outcome } = match;

  /** A second tap on the square turns the play from across to down. */
  function writeSquare(square: Square): void {
    const down = coordinateOf(square, 'down', notation);
    const across = coordinateOf(square, 'across', notation);
    if (editor.current) typeInto(editor.current, (last) => (last === across ? down : across));
  }
  /** What has been typed keeps its notation. */
  function chooseRules(next: Ruleset): void {
    const isBlank = sheet.text.trim() === '';
    rememberRuleset(next);
    change({
      rules: choiceOf(next),
      wordList: undefined,
      notation: isBlank ? usualNotation(next) : notation,
    });
  }

  return (
    <div class="table">
      <Heading>Record a game</Heading>
      <div class={`stage ${notation}`}>
        <Board
          cells={position.board}
          class="words"
          label="Board. Enter writes this square in the turn."
          describe={describe}
          onActivate={writeSquare}
        />
      </div>
      <div class="panel">
        <section class="card" aria-label="Game">
          <Scores
            names={names}
            scores={match.position.scores}
            turn={outcome ? undefined : match.position.turn}
          />
          <SheetEditor
            editor={editor}
            text={sheet.text}
            written={written}
            names={names}
            caret={caretLine}
            onInput={(text) => change({ text })}
            onCaret={setCaretLine}
          />
          <div class="status" role="status">
            <p class={fault && 'fault'}>
              {fault
                ? sentence(fault.message)
                : outcome
                  ? tellWordEnding(match, names)
                  : `${tellTurn(names[match.position.turn])}.`}
            </p>
            {lines.flatMap((each) =>
              each.warnings.map((message) => (
                <p key={`${each.line} ${message}`} class="warning">
                  {sentence(`line ${each.line}: ${message}`)}
                </p>
              )),
            )}
          </div>
          {(notation === 'french' || usualNotation(ruleset) === 'french') && (
            <p class="aside">{NOTATIONS[notation]}.</p>
          )}
          <Unlisted coach={coach} view={position} />
          <div class="actions">
            <Action
              class="primary"
              onClick={lines.length > 0 && !fault && (() => visit(linkTo('review', { id })))}
            >
              Analyse it
            </Action>
          </div>
          {left.length > 0 && !fault && <LeftOver left={left} onDiscard={discardLeft} />}
        </section>
        <SheetHelp notation={notation} />
        <section class="card" aria-label="Players and rules">
          <div class="fields">
            {sheet.players.map((name, seat) => (
              <TextField
                key={seat}
                label={`Player ${seat + 1}${seat === 0 ? ', who begins' : ''}`}
                value={name}
                onInput={(text) => change({ players: sheet.players.with(seat, text) })}
              />
            ))}
          </div>
          <div class="fields">
            <Select
              label="Players"
              value={String(sheet.players.length)}
              options={range(2, 4)}
              onChange={(count) =>
                change({ players: [...sheet.players, '', ''].slice(0, Number(count)) })
              }
            />
            <Select
              label="Challenge rule"
              value={sheet.challenge}
              options={CHALLENGE_CHOICES}
              onChange={(rule) => change({ challenge: rule as ChallengeRule })}
            />
          </div>
          <Select
            label="Notation"
            value={notation}
            options={Object.entries(NOTATIONS)}
            onChange={(next) => change({ notation: next as SheetNotation })}
          />
          <RulesPicker ruleset={ruleset} onChoose={chooseRules} />
          <CoachState coach={coach} />
          <ListPicker
            ruleset={ruleset}
            coach={coach}
            named={sheet.wordList}
            onUse={(wordList) => change({ wordList })}
          />
        </section>
        <Unseen view={game.view(position, position.turn)} />
        <LookUp coach={coach.value} />
        {!fault && <Downloads match={annotated} />}
      </div>
    </div>
  );
}

/** Enters a game from its score sheet. */
export function Recorder({ params }: { params: URLSearchParams }): VNode {
  return (
    <Opened params={params} open={() => openSheet(params.get('id'))}>
      {(first) => <Desk first={first} />}
    </Opened>
  );
}
