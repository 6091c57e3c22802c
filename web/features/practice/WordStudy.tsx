import { counted, tellListNote } from 'gridwise/internal';
import { exportCards, type WordCard, type WordSearch } from 'gridwise/practice';
import { describeList } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WordLink } from '../../boards/Words.js';
import { CardsDue } from '../../panels/CardsDue.js';
import { CoachState, listBytes } from '../../panels/ListPicker.js';
import { Meanings } from '../../panels/LookUp.js';
import type { Coach } from '../../services/coach.js';
import { addCards, useDeck } from '../../store/deck.js';
import { useCoach } from '../../store/lists.js';
import { lastChosenRuleset } from '../../store/rulesets.js';
import { Action, FileButton, TextField } from '../../ui/fields.js';
import { download } from '../../ui/files.js';
import { Fault, Heading } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { useTask } from '../../ui/task.js';
import { capitalized, messageOf, sentence } from '../../ui/text.js';

const MOST_LISTED = 200;

/** The deck is stored whole after each card, which must stay quick. */
const MOST_WORDS = 10_000;

const CONDITIONS = [
  ['length', 'Length', '7'],
  ['has', 'With the tiles', 'Q'],
  ['match', 'Pattern', 'UN*ED'],
  ['anagram', 'Anagram', 'RETAIN?'],
  ['top', 'The likeliest', '100'],
] as const;

type Typed = Partial<Record<(typeof CONDITIONS)[number][0], string>>;

function searchOf(typed: Typed): WordSearch | undefined {
  const [length, has, match, anagram, top = '100'] = CONDITIONS.map(([name]) =>
    typed[name]?.trim() === '' ? undefined : typed[name]?.trim(),
  );
  if ((length ?? has ?? match ?? anagram) === undefined) return undefined;
  return {
    length: length === undefined ? undefined : Number(length),
    has,
    match,
    anagram,
    top: Number(top),
    by: 'probability',
  };
}

async function makeCards(
  coach: Coach,
  wanted: readonly string[],
  kind: WordCard['kind'],
): Promise<string> {
  if (wanted.length > MOST_WORDS)
    throw new Error(
      `cards are made of at most ${MOST_WORDS} words at a time, and these are ${wanted.length}`,
    );
  const cards = (await coach.ask((api) => api.cards(wanted, { kind }))).filter(
    ({ answers }) => answers.length > 0,
  );
  const added = addCards(cards);
  return `${counted(added, 'card')} added.${added < cards.length ? ` ${cards.length - added} here already.` : ''}`;
}

async function cardsOfList(coach: Coach, file: File): Promise<string> {
  const bytes = await listBytes(file);
  const {
    listed: known,
    lacking,
    notes,
  } = await coach.ask((api) => api.wordsIn({ name: file.name, bytes }));
  const remarks = [
    ...(lacking > 0 ? [`not in the word list: ${counted(lacking, 'word')}`] : []),
    ...notes.map(tellListNote),
  ];
  return [await makeCards(coach, known, 'anagram'), ...remarks.map(sentence)].join(' ');
}

function tell(work: Promise<string>, place = ''): void {
  work.then(notify, (error: unknown) =>
    notify(place ? `${place}: ${messageOf(error)}.` : sentence(messageOf(error))),
  );
}

/** Searches the word list, and makes cards of what is found or brought. */
export function WordStudy(): VNode {
  const [ruleset] = useState(lastChosenRuleset);
  const loading = useCoach(ruleset);
  const coach = loading.value;
  const deck = useDeck();
  const [typed, setTyped] = useState<Typed>({});
  const conditions = searchOf(typed);
  const { value: found, error } = useTask(
    (signal) => conditions && coach?.ask((api) => api.search(conditions), signal),
    [coach, typed],
  );
  const make = (kind: WordCard['kind']): false | (() => void) =>
    coach !== undefined &&
    found !== undefined &&
    found.length > 0 &&
    (() =>
      tell(
        makeCards(
          coach,
          found.map(({ word }) => word),
          kind,
        ),
      ));

  return (
    <Meanings coach={coach}>
      <div class="narrow">
        <Heading>Search words</Heading>
        {deck.cards.length > 0 && <CardsDue />}
        <section class="card" aria-label="Conditions">
          <div class="fields">
            {CONDITIONS.map(([name, label, sample]) => (
              <TextField
                key={name}
                label={label}
                placeholder={sample}
                value={typed[name] ?? ''}
                onInput={(text) => setTyped((latest) => ({ ...latest, [name]: text }))}
              />
            ))}
          </div>
          <p class="aside">
            ? is any tile, * any number more, and [AEIOU] one of those.{' '}
            {coach && `Words: ${describeList(coach.list)}.`}
          </p>
          <CoachState coach={loading} />
          <Fault>{error && sentence(error)}</Fault>
          <div class="actions">
            <Action class="primary" onClick={make('anagram')}>
              Make cards
            </Action>
            <Action onClick={make('hooks')}>Cards of their hooks</Action>
            {coach && (
              <FileButton
                label="Bring a list"
                onFile={(file) => tell(cardsOfList(coach, file), file.name)}
              />
            )}
          </div>
        </section>
        <p class="aside" role="status">
          {found &&
            `${counted(found.length, 'word')}, the likeliest first${found.length > MOST_LISTED ? `; ${MOST_LISTED} are shown` : ''}.`}
        </p>
        <ol class="found">
          {found?.slice(0, MOST_LISTED).map(({ word, hooks }) => (
            <li key={word}>
              <span class="aside">{hooks.front.join('')}</span> <WordLink word={word} />{' '}
              <span class="aside">{hooks.back.join('')}</span>
            </li>
          ))}
        </ol>
        {deck.cards.length > 0 && (
          <div class="actions">
            {(['anki', 'zyzzyva'] as const).map((program) => (
              <button
                key={program}
                class="quiet"
                onClick={() => download(`cards-${program}.txt`, exportCards(deck.cards, program))}
              >
                Cards for {capitalized(program)}
              </button>
            ))}
          </div>
        )}
      </div>
    </Meanings>
  );
}
