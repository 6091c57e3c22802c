import { Match } from 'gridwise';
import {
  describeList,
  isSameList,
  parseWordSetup,
  words,
  type ChallengeRule,
  type WordGame,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ListPicker } from '../../panels/ListPicker.js';
import type { Remote } from '../../panels/remote.js';
import type { Coach } from '../../services/coach.js';
import { newGameId } from '../../store/games.js';
import { useCoach } from '../../store/lists.js';
import { rulesetFrom } from '../../store/rulesets.js';
import { savedIn } from '../../store/saved.js';
import { wordGameOf, type WordMatch } from '../../store/word-games.js';
import { Loading, Opened, Problem } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { optionsIn, useRemoteSitting, useSitting } from './sitting.js';
import { WordTable } from './WordTable.js';

interface Begun {
  /** The rules without a word list. Words are checked in the worker, which has one. */
  readonly game: WordGame;
  readonly match: WordMatch;
}

function open(params: URLSearchParams): Begun {
  if (params.has('id')) {
    const saved = savedIn(params.get('id'));
    const game = wordGameOf(saved);
    return { game, match: Match.restore(game, saved).mainLine() };
  }
  const options = optionsIn(params);
  const game = words({
    ruleset: rulesetFrom(params.get('rules') ?? 'classic'),
    challenge: (params.get('challenge') ?? undefined) as ChallengeRule | undefined,
    lexicon: null,
    seats: options.players.length,
  });
  return { game, match: Match.start(game, options) };
}

function LocalTable({ game, match, id, coach }: Begun & { id: string; coach: Coach }): VNode {
  return <WordTable game={game} coach={coach} {...useSitting(id, match)} />;
}

/** The table for a game on a server. It checks words here too only if it has the very same list. */
export function RemoteWordTable(remote: Remote): VNode {
  const sitting = useRemoteSitting(() => wordGameOf(remote.record), remote);
  const [game] = useState(sitting.match.game as WordGame);
  const [theirs] = useState(() => parseWordSetup(remote.record).lexicon);
  const { value: coach } = useCoach(game.ruleset, theirs?.name);
  const isSame = coach && theirs && isSameList(theirs, coach.list);
  return (
    <WordTable
      {...sitting}
      game={sitting.match.game as WordGame}
      coach={isSame ? coach : undefined}
    />
  );
}

function WithList({ game, match, id }: Begun & { id: string }): VNode {
  const coach = useCoach(game.ruleset);
  const list = coach.value?.list;
  const begunWith = useMemo(() => parseWordSetup(match.toJSON()).lexicon, [match]);
  useEffect(() => {
    if (list && begunWith && !isSameList(begunWith, list)) {
      notify(
        `This game was begun with another word list, ${begunWith.name}. Its moves stand, and it goes on with ${describeList(list)}.`,
      );
    }
  }, [list]);
  const first = useMemo(() => {
    if (!list || begunWith) return match;
    const lexicon = { name: list.name, size: list.size, fingerprint: list.fingerprint };
    return Match.restore(game, { ...match.toJSON(), setup: { ...game.setup, lexicon } });
  }, [list]);

  if (coach.value) return <LocalTable game={game} match={first} id={id} coach={coach.value} />;
  if (!coach.error)
    return <Loading label="Loading the word list" share={coach.share} onCancel={coach.cancel} />;
  return (
    <Problem title="The word list is not loaded" message={coach.error} onRetry={coach.retry}>
      <ListPicker ruleset={game.ruleset} coach={coach} />
    </Problem>
  );
}

/** Opens a stored or a new word game, and waits for its word list. */
export function WordPlay({ params }: { params: URLSearchParams }): VNode {
  const [id] = useState(() => params.get('id') ?? newGameId());
  return (
    <Opened params={params} open={() => open(params)}>
      {(begun) => <WithList {...begun} id={id} />}
    </Opened>
  );
}
