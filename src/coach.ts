export {
  reviewSmallGame,
  type ReviewedSmallTurn,
  type SmallFact,
  type Threat,
} from './games/small-coach.js';
export { reportCsv } from './report/csv.js';
export {
  digestGame,
  type GameDigest,
  type Losses,
  type Mistake,
  type Phase,
  type WordAt,
} from './report/game.js';
export { reportHtml } from './report/html.js';
export {
  buildReport,
  type FiledGame,
  type Habit,
  type Report,
  type ReportRow,
} from './report/report.js';
export { smallStory, type Moment, type Story } from './report/story.js';
export { wordStory } from './report/word-story.js';
