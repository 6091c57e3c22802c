// The help that a player may have against the computer: hints, and a coach.
import { isLevel, type MatchEvent } from 'gridwise';
import type { Remark } from 'gridwise/internal';
import type { Hint } from 'gridwise/practice';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { changeSettings, settings } from '../../store/settings.js';
import { Switch } from '../../ui/fields.js';
import { TaskState } from '../../ui/messages.js';
import { useTask, type Task } from '../../ui/task.js';
import type { Sitting } from './sitting.js';

interface Hinting<Move> extends Task<Move> {
  /** The step that is shown. */
  readonly hint?: Hint;
  /** Set at the last step. */
  readonly move?: Move;
  /** Absent when there is no further step. */
  readonly next?: () => void;
  /** 0 again after the last. */
  readonly stepsShown: number;
}

/** A hint comes in steps, and lasts while `subject` stays the same. */
export function useHint<Move>(
  subject: unknown,
  find: (signal: AbortSignal) => Promise<Move> | undefined,
  stepsTo: (move: Move) => readonly Hint[],
): Hinting<Move> {
  const [asked, setAsked] = useState<{ subject: unknown; step: number }>();
  const step = asked && asked.subject === subject ? asked.step : 0;
  useLayoutEffect(() => setAsked(undefined), [subject]);
  const task = useTask((signal) => (step > 0 ? find(signal) : undefined), [step > 0, subject]);
  const steps = useMemo(() => (task.value === undefined ? [] : stepsTo(task.value)), [task.value]);
  const isLast = steps.length > 0 && step === steps.length;
  const further = (): void => setAsked({ subject, step: step + 1 });
  return {
    ...task,
    hint: step > 0 ? steps.at(step - 1) : undefined,
    move: isLast ? task.value : undefined,
    next: task.error ? task.retry : step === 0 || step < steps.length ? further : undefined,
    stepsShown: steps.length > 0 && !isLast ? step : 0,
  };
}

interface Coaching {
  readonly remark?: Remark;
  /** Whether the computer waits: for the coach, or for the player to decide. */
  readonly isHeld: boolean;
  /** Call as the player moves. */
  readonly watch: () => void;
  readonly playOn: () => void;
}

/** Judges each move of the player's, if they have asked for that and play the computer alone. */
export function useCoaching<Position, Move>(
  { match, remote }: Sitting<Position, Move>,
  judge: (
    event: MatchEvent<Position, Move>,
    signal: AbortSignal,
  ) => Promise<Remark | undefined> | undefined,
): Coaching {
  const { events, position, players, outcome } = match;
  const isOn = settings.use().coach === true && !remote && isAgainstComputer(players);
  const [watched, setWatched] = useState<Position>();
  const [accepted, setAccepted] = useState<object>();
  const event = isOn && !outcome ? events.findLast((each) => each.position === watched) : undefined;
  const { value, error } = useTask(
    (signal) => event && judge(event, signal)?.then((remark) => ({ remark })),
    [event],
  );
  const isOpen = event !== undefined && event === events.at(-1) && event !== accepted;
  return {
    remark: value?.remark?.isBad && !isOpen ? undefined : value?.remark,
    isHeld: isOpen && !error && (!value || value.remark?.isBad === true),
    watch: () => setWatched(position),
    playOn: () => setAccepted(event),
  };
}

export function isAgainstComputer(players: readonly string[]): boolean {
  return players.length > 1 && players.filter((player) => !isLevel(player)).length === 1;
}

export function CoachSwitch(): VNode {
  return (
    <Switch
      label="Coach me as I play"
      isOn={settings.use().coach === true}
      onChange={(coach) => changeSettings({ coach })}
    />
  );
}

/** The coach's offer after a bad move. */
export function SecondChance({
  coaching,
  onTakeBack,
}: {
  coaching: Coaching;
  onTakeBack: () => void;
}): VNode {
  return (
    <div class="actions spread">
      <button class="primary" onClick={onTakeBack}>
        Take it back
      </button>
      <button onClick={coaching.playOn}>Play on</button>
    </div>
  );
}

/** The hint that is shown, or else the coach's word. */
export function HelpText({
  hinting,
  coaching: { remark },
}: {
  hinting: Hinting<unknown>;
  coaching: Coaching;
}): VNode {
  return (
    <>
      <TaskState task={hinting} label="Looking for a hint" />
      {hinting.hint && <p>Hint: {hinting.hint.text}</p>}
      {!hinting.hint && remark && <p class={remark.isBad ? 'warning' : 'solved'}>{remark.text}</p>}
    </>
  );
}
