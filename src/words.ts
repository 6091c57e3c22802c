export { words, type ScoredPlay, type WordGame, type WordGameOptions } from './games/words/game.js';
export type { PlayScore, ScoredWord } from './games/words/rules/placement.js';
export {
  bagSize,
  dealUnseen,
  type LastMove,
  type LastPlay,
  type PlacedTile,
  type WordMove,
  type WordPlay,
  type WordPosition,
} from './games/words/rules/position.js';

export { buildPosition, type PositionParts } from './games/words/rules/build-position.js';
export {
  CHALLENGE_RULES,
  wordsToChallenge,
  type ChallengeRule,
} from './games/words/rules/challenges.js';
export { passesLeft } from './games/words/rules/endings.js';

export { PRESET_NAMES, presetRuleset } from './games/words/rules/presets.js';
export { parseRuleset } from './games/words/rules/ruleset-file.js';
export {
  blankOf,
  faceValue,
  isBlocked,
  letterOf,
  premiumAt,
  type Ruleset,
  type TileKind,
} from './games/words/rules/ruleset.js';

export { writeKwg } from './games/words/lexicon/kwg.js';
export { Lexicon, type LexiconOptions } from './games/words/lexicon/Lexicon.js';
export type { ListNote } from './games/words/lexicon/list-notes.js';
export { bundledListFor, type BundledList } from './games/words/lexicon/bundled.js';
export { describeList, isSameList, listKey } from './games/words/lexicon/list-names.js';
export {
  readWordList,
  type WordList,
  type WordListOptions,
} from './games/words/lexicon/word-list.js';

export { fromGameBoard, fromGrid, splitTiles, toGameBoard } from './games/words/formats/boards.js';
export { parseGrid, type GridFile } from './games/words/formats/grid.js';
export { scanGrid, type GridScan } from './games/words/formats/scan.js';
export { formatTiles } from './games/words/board/letters.js';
export { parseWordSetup, type WordSetup } from './games/words/record/setup.js';
export { rulesetOfCgp } from './games/words/notation/cgp.js';

export {
  isCgp,
  readPosition,
  type PositionFile,
  type ReadPositionOptions,
} from './games/words/formats/read-position.js';
export { readRecord, type WordRecord } from './games/words/formats/read-record.js';
export { scoreSheet, type SheetLine } from './games/words/record/sheet.js';
export { viewAtTurn } from './games/words/record/view-at-turn.js';
export { tryMoves } from './games/words/record/side-lines.js';
export { withRuleset } from './games/words/formats/other-rules.js';
export {
  readScoreSheet,
  type ScoreSheetOptions,
  type WrittenLine,
  type WrittenSheet,
} from './games/words/formats/score-sheet/read.js';

export type { SheetNotation } from './games/words/formats/score-sheet/coordinates.js';

export { readGcg } from './games/words/formats/gcg/read.js';
export type {
  GcgEvent,
  GcgPlayer,
  GcgRecord,
  Pragma,
  RecordedTurn,
  Replay,
  Warning,
} from './games/words/formats/gcg/types.js';
export { writeGcg } from './games/words/formats/gcg/write.js';
export { exportNotes } from './games/words/formats/gcg/portability.js';
export { recordOf } from './games/words/formats/gcg/record-of.js';

export {
  wordEngine,
  type WordEngine,
  type WordEngineOptions,
} from './games/words/front/word-engine.js';
export type { Holding } from './games/words/engine/holdings.js';
export type { WordRating } from './games/words/engine/rating.js';
export type { Luck } from './games/words/engine/luck.js';
export type { Knowledge } from './games/words/engine/WordPolicy.js';
export type { ChallengeSlip } from './games/words/coach/challenges.js';
export type { Fact, MistakeKind, Parts } from './games/words/coach/facts.js';
export { summarizePlayer, type PlayerSummary } from './games/words/coach/summary.js';
export type { JudgeOptions, WordJudgement } from './games/words/coach/judge.js';
export type { LeaveValues } from './games/words/engine/equity/LeaveModel.js';
export { leaveValue } from './games/words/engine/equity/leave-value.js';
export { parseLeaves } from './games/words/engine/equity/leaves-file.js';
export { parseVocabulary, type Vocabulary } from './games/words/engine/vocabulary.js';
export {
  reviewRecord,
  type RecordReview,
  type ReviewedWordTurn,
  type ReviewOptions,
} from './games/words/coach/review.js';
export type { WordHelper } from './games/words/engine/threads/slices.js';
export { wordHelper } from './games/words/front/word-helper.js';
export { wordTeam, type TeamReviewOptions, type WordTeam } from './games/words/front/word-team.js';
