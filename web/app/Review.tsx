import { parseSavedGame } from 'gridwise';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { analysisLink, restoreSmallMatch } from '../small/links.js';
import { FileButton } from '../ui/fields.js';
import { Fault, Heading } from '../ui/messages.js';
import { LazyWords } from './LazyWords.js';
import { bytesOf } from './share.js';
import { messageOf } from './tasks.js';
import type { WordSource } from '../words/reviewed.js';

const LARGEST_RECORD_MEGABYTES = 10;

/** A saved game is JSON. The byte order marks and zeros of other encodings are passed over. */
function isJson(content: string | Uint8Array): boolean {
  const head =
    typeof content === 'string'
      ? content.slice(0, 200)
      : String.fromCharCode(...content.subarray(0, 200));
  return /[!-~]/.exec(head)?.[0] === '{';
}

export function Review(): VNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  const [source, setSource] = useState<WordSource>();
  const [name, setName] = useState('');

  async function open(from: File | string): Promise<void> {
    const label = typeof from === 'string' ? 'The text' : from.name;
    setName(label);
    setFault('');
    try {
      const content =
        typeof from === 'string' ? from : await bytesOf(from, LARGEST_RECORD_MEGABYTES);
      const saved = isJson(content) ? parseSavedGame(content) : undefined;
      if (!saved) setSource({ gcg: content });
      else if (saved.game === 'words') setSource({ saved });
      else location.hash = analysisLink(restoreSmallMatch(saved));
    } catch (error) {
      setFault(`${label}: ${messageOf(error)}.`);
    }
  }

  if (source) {
    const close = (message?: string): void => {
      setFault(message ? `${name}: ${message}.` : '');
      setSource(undefined);
    };
    return (
      <LazyWords>{({ WordReview }) => <WordReview source={source} onClose={close} />}</LazyWords>
    );
  }
  return (
    <div
      class="narrow"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files.item(0);
        if (!file) return;
        event.preventDefault();
        void open(file);
      }}
    >
      <Heading>Review a game</Heading>
      <div class="card dropzone">
        <p>Drop a GCG record or a saved game here. It never leaves your device.</p>
        <FileButton label="Choose a file" onFile={(file) => void open(file)} />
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
      <button class="primary" onClick={() => void open(text)}>
        Review
      </button>
    </div>
  );
}
