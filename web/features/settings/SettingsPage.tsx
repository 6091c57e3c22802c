import type { Knowledge } from 'gridwise/words';
import type { VNode } from 'preact';
import { Backup, StorageRisk } from '../../panels/Backup.js';
import { CAN_WORK_OFFLINE } from '../../services/offline.js';
import { changeSettings, cue, settings, VOCABULARIES, vocabularyOf } from '../../store/settings.js';
import { Select, Switch, TextField } from '../../ui/fields.js';
import { Lazy } from '../../ui/Lazy.js';
import { Heading } from '../../ui/messages.js';

const loadWords = (): Promise<typeof import('./WordSettings.js')> => import('./WordSettings.js');

const SWITCHES = [
  ['coach', 'Coach me as I play the computer'],
  ['sound', 'Sound'],
  ['vibration', 'Vibration'],
  ['allowOffensive', 'Let the computer play offensive words'],
] as const;

export function SettingsPage(): VNode {
  const chosen = settings.use();
  return (
    <div class="narrow">
      <Heading>Settings</Heading>
      <section class="card" aria-labelledby="you">
        <h2 id="you">You</h2>
        <TextField
          label="Your name"
          value={chosen.name ?? ''}
          onInput={(name) => changeSettings({ name })}
        />
        <label class="field">
          Your names in game records, one a line
          <textarea
            class="prose"
            rows={2}
            value={chosen.aliases?.join('\n') ?? ''}
            onInput={({ currentTarget }) =>
              changeSettings({
                aliases: currentTarget.value ? currentTarget.value.split('\n') : [],
              })
            }
          />
        </label>
      </section>
      <section class="card" aria-labelledby="playing">
        <h2 id="playing">Playing</h2>
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            isOn={chosen[name] === true}
            onChange={(isOn) => {
              changeSettings({ [name]: isOn });
              if (isOn && (name === 'sound' || name === 'vibration')) cue('right');
            }}
          />
        ))}
      </section>
      <section class="card" aria-labelledby="words">
        <h2 id="words">Words</h2>
        <Select
          label="The words that you know"
          value={vocabularyOf(chosen)}
          options={VOCABULARIES}
          onChange={(vocabulary) => changeSettings({ vocabulary: vocabulary as Knowledge })}
        />
        <p class="aside">
          Hints, reviews and puzzles keep to these. Everyday words are those that most adults know.
          Club adds less common ones, and all of two or three letters.
        </p>
        <Lazy load={loadWords} isPart>
          {({ WordSettings }) => <WordSettings />}
        </Lazy>
      </section>
      <section class="card" aria-labelledby="data">
        <h2 id="data">Your data</h2>
        <p class="aside">
          It all stays in this browser. A backup holds your games, cards, progress, settings and
          word lists.{' '}
          {CAN_WORK_OFFLINE
            ? 'The app works offline, and so does each word list that it has loaded once.'
            : 'At this address the app needs a connection.'}
        </p>
        <Backup />
        <StorageRisk />
      </section>
    </div>
  );
}
