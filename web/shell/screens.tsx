import type { VNode } from 'preact';
import type { Remote } from '../panels/remote.js';
import { games } from '../store/database.js';
import { gameLinkOf } from '../store/links.js';
import { Lazy } from '../ui/Lazy.js';
import { Problem } from '../ui/messages.js';
import { parseLink } from '../ui/route.js';
import { Home } from './Home.js';

/** Each is fetched when it is first shown. */
export const CODE = {
  smallPlay: () => import('../features/play/SmallPlay.js'),
  wordPlay: () => import('../features/play/WordPlay.js'),
  learn: () => import('../features/play/Learn.js'),
  invite: () => import('../features/friend/Invite.js'),
  friend: () => import('../features/friend/FriendGame.js'),
  best: () => import('../features/analysis/BestPlay.js'),
  analyse: () => import('../features/analysis/Analysis.js'),
  setUp: () => import('../features/analysis/SetUp.js'),
  review: () => import('../features/analysis/Review.js'),
  study: () => import('../features/analysis/Study.js'),
  free: () => import('../features/analysis/FreeBoard.js'),
  tools: () => import('../features/analysis/Tools.js'),
  record: () => import('../features/record/Recorder.js'),
  games: () => import('../features/games/Games.js'),
  story: () => import('../features/games/GameStory.js'),
  report: () => import('../features/games/ReportPage.js'),
  reviewer: () => import('../features/games/Reviewer.js'),
  practice: () => import('../features/practice/Practice.js'),
  puzzle: () => import('../features/practice/PuzzleScreen.js'),
  cards: () => import('../features/practice/Cards.js'),
  wordStudy: () => import('../features/practice/WordStudy.js'),
  settings: () => import('../features/settings/SettingsPage.js'),
};

type Screen = (params: URLSearchParams) => VNode;

/** The screen that a module has under this name. */
function lazy<Name extends string>(
  load: () => Promise<Record<Name, (props: { params: URLSearchParams }) => VNode>>,
  name: Name,
): Screen {
  return (params) => (
    <Lazy load={load}>
      {(module) => {
        const Page: (props: { params: URLSearchParams }) => VNode = module[name];
        return <Page params={params} />;
      }}
    </Lazy>
  );
}

function tableOf(remote: Remote): VNode {
  if (remote.record.game === 'words')
    return (
      <Lazy load={CODE.wordPlay}>{({ RemoteWordTable }) => <RemoteWordTable {...remote} />}</Lazy>
    );
  return (
    <Lazy load={CODE.smallPlay}>{({ RemoteSmallTable }) => <RemoteSmallTable {...remote} />}</Lazy>
  );
}

function play(params: URLSearchParams): VNode {
  const row = games.get(params.get('id') ?? '');
  // A record, a score sheet or a game on the server cannot be played on here.
  if (row && (row.origin ?? row.sheet ?? row.friend)) {
    const link = parseLink(gameLinkOf(row));
    return screenAt(link.screen, link.params);
  }
  const isWords = (row?.saved?.game ?? params.get('game')) === 'words';
  return (isWords ? lazy(CODE.wordPlay, 'WordPlay') : lazy(CODE.smallPlay, 'SmallPlay'))(params);
}

function review(params: URLSearchParams): VNode {
  if (!params.has('id')) return lazy(CODE.review, 'Review')(params);
  const isWords = games.get(params.get('id') ?? '')?.saved?.game === 'words';
  return (isWords ? lazy(CODE.study, 'Study') : lazy(CODE.analyse, 'Analysis'))(params);
}

/** By the link of the main navigation that they are under. */
const SCREENS: Record<string, Partial<Record<string, Screen>>> = {
  '': {
    '': () => <Home />,
    new: play,
    game: play,
    learn: lazy(CODE.learn, 'Learn'),
    invite: lazy(CODE.invite, 'Invite'),
    friend: (params) => (
      <Lazy load={CODE.friend}>
        {({ FriendGame }) => <FriendGame params={params}>{tableOf}</FriendGame>}
      </Lazy>
    ),
  },
  practice: {
    practice: lazy(CODE.practice, 'Practice'),
    puzzle: lazy(CODE.puzzle, 'PuzzleScreen'),
    cards: lazy(CODE.cards, 'Cards'),
    study: lazy(CODE.wordStudy, 'WordStudy'),
  },
  games: {
    games: lazy(CODE.games, 'Games'),
    story: lazy(CODE.story, 'GameStory'),
    report: lazy(CODE.report, 'ReportPage'),
  },
  tools: {
    tools: lazy(CODE.tools, 'Tools'),
    best: lazy(CODE.best, 'BestPlay'),
    review,
    record: lazy(CODE.record, 'Recorder'),
    analyse: lazy(CODE.analyse, 'Analysis'),
    'set-up': lazy(CODE.setUp, 'SetUp'),
    free: lazy(CODE.free, 'FreeBoard'),
  },
  settings: { settings: lazy(CODE.settings, 'SettingsPage') },
};

export function sectionOf(screen: string): string | undefined {
  return Object.keys(SCREENS).find((section) => Object.hasOwn(SCREENS[section], screen));
}

export function screenAt(screen: string, params: URLSearchParams): VNode {
  const section = sectionOf(screen);
  return (
    (section === undefined ? undefined : SCREENS[section][screen]?.(params)) ?? (
      <Problem title="This link is damaged" message="there is no such page" />
    )
  );
}
