import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { useServer } from '../../services/server.js';
import { friendLink } from '../../store/links.js';
import { Dialog } from '../../ui/Dialog.js';
import { Action } from '../../ui/fields.js';
import { copyLink } from '../../ui/files.js';

function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

export function Invitation({ label, link }: { label: string; link: string }): VNode {
  return (
    <div class="card invitation">
      <QrCode text={link} />
      <label class="field">
        {label}
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {/* Over plain HTTP a page has no clipboard, and the field is the way. */}
      {isSecureContext && (
        <button class="primary" onClick={() => void copyLink(link)}>
          Copy link
        </button>
      )}
    </div>
  );
}

/** Makes links for other devices. `warning` is set if no other can reach the server. */
export function useFarLinks(trouble?: string): {
  far?: (link: string) => string;
  warning?: string;
} {
  const { server } = useServer([trouble]);
  const isOwnMachine = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  if (isOwnMachine && !server) return {};
  const base = (isOwnMachine ? server?.address : undefined) ?? location.href;
  const warning =
    'This server can be reached only from this computer. For another device, start it with gridwise serve --host 0.0.0.0.';
  return {
    far: (link) => new URL(link, base).href,
    warning: isOwnMachine && !server?.address ? warning : undefined,
  };
}

/** The link for watching a game, and for a player the one that carries their seat. */
export function GameLinks({ id, token }: { id: string; token: string | undefined }): VNode {
  const { far, warning } = useFarLinks();
  const [shown, setShown] = useState<{ title: string; link: string; note: string }>();
  const choices = [
    { title: 'Link for watching', link: friendLink(id), note: 'It shows the board, and no rack.' },
    ...(token
      ? [
          {
            title: 'Go on from another device',
            link: friendLink(id, { seat: token }),
            note: 'Keep it to yourself: whoever has it can play for you.',
          },
        ]
      : []),
  ];
  return (
    <div class="actions">
      {choices.map((choice) => (
        <Action key={choice.title} class="quiet" onClick={far && (() => setShown(choice))}>
          {choice.title}
        </Action>
      ))}
      {shown && far && (
        <Dialog title={shown.title} onClose={() => setShown(undefined)}>
          <p>{shown.note}</p>
          {warning && <p class="warning">{warning}</p>}
          <Invitation label="Link" link={far(shown.link)} />
        </Dialog>
      )}
    </div>
  );
}
