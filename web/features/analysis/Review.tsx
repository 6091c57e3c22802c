import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { importGame, recordBytes } from '../../store/importing.js';
import { studyLink } from '../../store/links.js';
import { savedIn } from '../../store/saved.js';
import { useDrops } from '../../ui/drops.js';
import { FileButton } from '../../ui/fields.js';
import { Fault, Heading } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { linkTo, visit } from '../../ui/route.js';
import { messageOf, sentence } from '../../ui/text.js';

async function open(from: File | string, onFault: (fault: string) => void): Promise<void> {
  onFault('');
  try {
    if (typeof from === 'string' && !from.trim())
      throw new Error('choose a file, or paste a record first');
    const { id } = await (typeof from === 'string'
      ? importGame(from)
      : importGame(await recordBytes(from), from.name));
    visit(studyLink({ id, saved: savedIn(id) }));
  } catch (error) {
    const message = messageOf(error);
    onFault(typeof from === 'string' ? sentence(message) : `${from.name}: ${message}.`);
  }
}

/** Opens a record that is dropped anywhere on the screen. */
export function useDroppedRecords(onFault = notify): void {
  useDrops(({ files }) =>
    files.length > 1
      ? onFault('Drop one game here, or many under Games.')
      : void open(files[0], onFault),
  );
}

export function Review(): VNode {
  const [fault, setFault] = useState('');
  const [text, setText] = useState('');
  useDroppedRecords(setFault);
  return (
    <div class="narrow">
      <Heading>Review a game</Heading>
      <div class="card dropzone">
        <p>Drop a GCG record or a saved game here. It never leaves your device.</p>
        <FileButton label="Choose a file" onFile={(file) => void open(file, setFault)} />
      </div>
      <label class="field">
        Or paste it
        <textarea
          rows={8}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Fault>{fault}</Fault>
      <div class="actions">
        <button class="primary" onClick={() => void open(text, setFault)}>
          Review
        </button>
        <a class="button" href={linkTo('record')}>
          Record a game from a score sheet
        </a>
      </div>
    </div>
  );
}
