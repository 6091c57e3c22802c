import { GridwiseError, type SavedGame } from '../../index.js';
import { inContext } from '../../input/context.js';
import { areKindredRules, listNamedBy } from '../../internal.js';
import { loadVocabulary } from '../../node/index.js';
import {
  describeList,
  isSameList,
  parseWordSetup,
  wordEngine,
  words,
  type ChallengeRule,
  type Knowledge,
  type WordMove,
  type WordPosition,
} from '../../words.js';
import { note } from '../output.js';
import type { Presenter } from '../play/presenter.js';
import { wordPresenter } from './presenter.js';
import { readCgp, WordFiles, type WordOptions } from './setup.js';

export async function prepareWords(
  saved: SavedGame | undefined,
  seats: number,
  options: WordOptions & {
    readonly from?: string;
    readonly resume?: string;
    readonly challenge?: string;
    readonly allowOffensive?: boolean;
    readonly vocabulary?: Knowledge;
  },
): Promise<Presenter<WordPosition, WordMove>> {
  const files = new WordFiles(options);
  const setup = saved && inContext(options.resume ?? '', () => parseWordSetup(saved));
  const chosen = await files.chosenRuleset();
  if (setup && chosen && !areKindredRules(setup.ruleset, chosen)) {
    throw new GridwiseError(
      'bad-ruleset',
      'a saved game holds its own rules, and --rules names others',
    );
  }
  const from = options.from === undefined ? undefined : readCgp(options.from, { ruleset: chosen });
  from?.notes.forEach(note);
  const ruleset = setup?.ruleset ?? from?.ruleset ?? (await files.ruleset());
  // The game refuses what is no rule, and a saved game one that is not its own.
  const challenge =
    (options.challenge as ChallengeRule | undefined) ?? setup?.challenge ?? from?.challenge;
  const lexicon = await files.lexicon(ruleset, listNamedBy(setup ?? from ?? {}));
  if (setup?.lexicon && !isSameList(setup.lexicon, lexicon)) {
    note(
      `this game was begun with a different word list, ${describeList(setup.lexicon)}. Its moves stand, ` +
        `and it goes on with ${describeList(lexicon)}; --lexicon chooses the list`,
    );
  }
  const game = words({ ruleset, lexicon, seats, challenge });
  return wordPresenter(
    game,
    lexicon,
    wordEngine(game, {
      leaves: await files.leaves(),
      vocabulary: loadVocabulary(),
      allowOffensive: options.allowOffensive,
      knows: options.vocabulary,
    }),
  );
}
