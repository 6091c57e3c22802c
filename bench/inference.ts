import { chooseMove } from 'gridwise';
import { loadVocabulary } from 'gridwise/node';
import { bagSize, wordEngine } from 'gridwise/words';
import type { BenchGame } from './game.js';
import { marginOf, mean, percent } from './measure.js';

const LEVELS = ['casual', 'club', 'hard', 'expert'] as const;
const GAMES = 15;
/** The likelihoods were fitted on other deals. */
const FIRST_SEED = 100;

/** How much of the squared error in "do they hold this tile?" inference takes away, in self-play. */
export function checkInference(game: BenchGame): void {
  const engine = wordEngine(game, { vocabulary: loadVocabulary() });
  for (const level of LEVELS) {
    const turns: { inferred: number; uniform: number }[] = [];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
      for (let position = game.start(seed); !position.ending && bagSize(position) > 0;) {
        const seat = position.turn;
        position = game.play(position, chooseMove(game, engine, position, { level, seed }));
        const rack = position.racks[seat];
        const holdings = engine.infer(game.view(position, position.turn));
        const [inferred, uniform] = (['chance', 'byLuck'] as const).map((key) =>
          holdings.reduce(
            (sum, each) => sum + (each[key] - Number(rack.includes(each.tile))) ** 2,
            0,
          ),
        );
        turns.push({ inferred, uniform });
      }
    }
    const usual = mean(turns.map(({ uniform }) => uniform));
    const gains = turns.map(({ inferred, uniform }) => (uniform - inferred) / usual);
    console.log(
      `${level}: ${percent(mean(gains))} ± ${percent(marginOf(gains))} less error, over ${turns.length} turns`,
    );
  }
}
