import { beforeTurn, lineKey, waysAt, type LineTurn } from 'gridwise/internal';
import { tryMoves, type Ruleset } from 'gridwise/words';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { branchPoint, Lines } from '../../boards/Lines.js';
import { MoveText } from '../../boards/MoveText.js';
import { RackField } from '../../boards/RackField.js';
import { rackText, rackTyped } from '../../boards/tiles.js';
import type { WordMatch } from '../../store/word-games.js';
import { Confirmed } from '../../ui/Dialog.js';
import { Fault } from '../../ui/messages.js';
import { attempt, sentence } from '../../ui/text.js';

const DELETE = 'Delete from this turn on';

interface Props {
  ruleset: Ruleset;
  match: WordMatch;
  turns: readonly LineTurn[];
  at: number;
  /** Whether turns of the game itself may go. Only a record from a file has no other owner. */
  canDelete: boolean;
  /** Shows that match, at the same turn unless another is given. */
  onChange: (match: WordMatch, at?: number) => void;
}

/** A rack that the record does not give makes a side line, with the same move if it can be made. */
function RackForm({ ruleset, match, turns, at, onChange }: Props): VNode {
  const turn = turns.at(at - 1);
  const { racks, turn: seat } = turn?.line.position ?? match.position;
  const [text, setText] = useState(rackText(ruleset, racks[seat]));
  const [fault, setFault] = useState('');
  function name(): void {
    const tiles = rackTyped(ruleset, text).map((tile) => `[${tile}]`);
    const named = beforeTurn(match, turn).branch(`rack ${seat + 1} ${tiles.join('')}`);
    const [warning] = named.events.at(-1)?.warnings ?? [];
    if (warning) throw new Error(warning);
    const move = turn?.line.move;
    const isPossible = move && !match.game.check(named.position, move);
    onChange((isPossible ? tryMoves(named, [move]) : named).redo(Infinity));
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setFault(attempt(name).error ?? '');
      }}
    >
      <RackField label="The whole rack" ruleset={ruleset} value={text} onInput={setText} />
      <Fault>{fault && sentence(fault)}</Fault>
      <button>Set the rack</button>
    </form>
  );
}

/** The turn in view: its notes, and the lines that part at it. */
export function ThisTurn(props: Props): VNode {
  const { match, turns, at, canDelete, onChange } = props;
  const { events } = match;
  const turn = turns.at(at - 1);
  const position = turn?.line.position ?? match.position;
  const [deleted, setDeleted] = useState<{ was: WordMatch; left: WordMatch; at: number }>();
  const ways = useMemo(() => waysAt(match, turns, at), [match, at]);
  const shared = useMemo(() => branchPoint(match).events.length, [match]);
  // Up to where it branches off, a side line is the game itself.
  const isSideLine = shared < (turn ? turn.line.event + 1 : events.length);
  // Past the last turn, the note is on the whole game.
  const noted = turn ? turn.line.event + 1 : 0;
  const note = turn ? events[turn.line.event].note : match.undo(Infinity).note;
  const laterNotes = turn
    ? events.slice(noted, turns.at(at)?.line.event).flatMap((event) => event.note ?? [])
    : [];

  function backToGame(): void {
    onChange(match.mainLine(), 1 + turns.filter(({ line }) => line.event < shared).length);
  }
  function remove(from: LineTurn): void {
    const left = beforeTurn(match, from)
      .branch(events[from.line.event].text)
      .prune()
      .redo(Infinity);
    setDeleted({ was: match, left, at });
    onChange(left);
  }
  function deletion(from: LineTurn): VNode | false {
    if (isSideLine || from.isTried)
      return (
        <button class="quiet" onClick={() => remove(from)}>
          {DELETE}
        </button>
      );
    return (
      canDelete && (
        <Confirmed
          class="quiet"
          question="Delete turns of the game itself?"
          detail={`Turn ${at} and all after it go, with their notes and side lines.`}
          answer="Yes, delete them"
          onConfirm={() => remove(from)}
        >
          {DELETE}
        </Confirmed>
      )
    );
  }
  return (
    <section class="card" aria-label="This turn">
      {laterNotes.map((text, index) => (
        <blockquote key={index}>{text}</blockquote>
      ))}
      <Lines
        lines={ways.map(({ text, rack, match: way }) => ({
          label: (
            <>
              <MoveText text={text} />
              {rack && ` from ${rack}`}
            </>
          ),
          isShown: lineKey(way) === lineKey(match, way.events.length),
          follow: () => onChange(way.redo(Infinity)),
        }))}
        onMainLine={isSideLine ? backToGame : undefined}
      />
      {match.isRecorded && !position.ending && position.hidden[position.turn] > 0 && (
        <RackForm key={turn?.key ?? lineKey(match)} {...props} />
      )}
      <label class="field">
        {turn ? 'Note on this turn' : 'Note on the game'}
        <textarea
          class="prose"
          rows={note ? 3 : 1}
          value={note ?? ''}
          onInput={(event) => onChange(match.withNote(event.currentTarget.value, noted))}
        />
      </label>
      {deleted?.left === match ? (
        <button onClick={() => onChange(deleted.was, deleted.at)}>Undo the deletion</button>
      ) : (
        turn && deletion(turn)
      )}
    </section>
  );
}
