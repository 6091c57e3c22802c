import { Ellipsis } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from './Dialog.js';
import { useMedia } from './events.js';
import { Icon } from './Icon.js';

/** Room for a column beside the board. The styles have the same query. */
const WIDE = '(min-width: 56rem) and (min-height: 32.01rem)';

interface Props {
  class?: string;
  /** Always in view, above the board or beside it. */
  head: ComponentChildren;
  /** Beside the board where there is room, and otherwise in a drawer. */
  more?: ComponentChildren;
  /** The drawer closes when this changes. */
  moment?: unknown;
  /** A `.stage`. */
  children: ComponentChildren;
}

/** A screen that fits the window, so that the board never scrolls away. */
export function Arena({ class: look = '', head, more, moment, children }: Props): VNode {
  const isWide = useMedia(WIDE);
  const [isOpen, setIsOpen] = useState(false);
  useLayoutEffect(() => setIsOpen(false), [moment, isWide]);
  return (
    <div class={`arena ${look}`}>
      <div class="head">
        {head}
        {more && !isWide && (
          <button
            class="more"
            aria-label="More"
            aria-haspopup="dialog"
            onClick={() => setIsOpen(true)}
          >
            <Icon of={Ellipsis} />
          </button>
        )}
      </div>
      {children}
      {isWide && <div class="panel side">{more}</div>}
      {isOpen && (
        <Dialog title="More" isDrawer onClose={() => setIsOpen(false)}>
          {more}
        </Dialog>
      )}
    </div>
  );
}
