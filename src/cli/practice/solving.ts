import { GridwiseError } from '../../index.js';
import { listed, printable } from '../../input/text.js';
import type { Puzzle, Recall } from '../../practice/index.js';
import { colors, messageOf, print, printLines } from '../output.js';
import type { Input } from '../play/input.js';
import { wrapText } from '../wrap.js';
import type { Setting } from './setting.js';

const say = (text: string): void => printLines(wrapText(printable(text), 0));

/** Asks until the puzzle is solved or given up, and says how well that went. `undefined` if the player left. */
export async function solveInTerminal(
  setting: Setting,
  puzzle: Puzzle,
  input: Input,
): Promise<Recall | undefined> {
  const { puzzler } = setting;
  const { notation } = puzzler.game;
  let position = notation.parsePosition(puzzle.position);
  let hintsShown = 0;
  let recall: Recall = 'good';
  const help = `${setting.moveHelp} Or type hint, answer, skip or quit.`;
  printLines(setting.draw(position));
  print(colors.bold(printable(puzzle.goal)));
  say(help);

  /** Says whether that solved it. */
  function tryMove(text: string): boolean {
    const move = setting.readMove(text, position);
    const attempt = puzzler.attempt(puzzle, move, position);
    if (attempt.verdict === 'wrong') {
      if (recall === 'good') recall = 'hard';
      say(`Not that. ${attempt.reason}`);
      return false;
    }
    const [reply] = attempt.replies;
    const last = reply ? notation.parseMove(reply, puzzler.game.play(position, move)) : move;
    position = attempt.position;
    hintsShown = 0;
    printLines(setting.draw(position, last));
    const answered = reply ? ` They answer ${listed(attempt.replies, 'and then')}.` : '';
    if (attempt.verdict === 'right') say(`Right.${answered} Go on.`);
    else say(`Solved!${answered} ${attempt.reason}`);
    return attempt.verdict === 'solved';
  }

  for (;;) {
    const text = (await input.read('> '))?.trim();
    const command = text?.toLowerCase();
    if (text === undefined || command === 'quit' || command === 'exit') return undefined;
    if (command === 'skip') return 'again';
    if (command === 'hint' || command === 'answer') {
      const hints = puzzler.hints(puzzle, position);
      hintsShown = command === 'hint' ? Math.min(hints.length, hintsShown + 1) : hints.length;
      if (recall !== 'again') recall = hintsShown === hints.length ? 'again' : 'hard';
      say(hints[hintsShown - 1].text);
    } else if (command === '' || command === 'help') say(help);
    else {
      try {
        if (tryMove(text)) return recall;
      } catch (error) {
        if (!(error instanceof GridwiseError)) throw error;
        say(`That cannot be played: ${messageOf(error)}.`);
      }
    }
  }
}
