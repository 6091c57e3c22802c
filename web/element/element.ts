// <gridwise-board>: the app's own board, for anyone's page.
import { guardDoubleTaps } from '../ui/double-tap.js';
import { messageOf, sentence } from '../ui/text.js';
import { faces, WORD_FACE, type Face, type Shown } from './face.js';
import { smallFace } from './small-face.js';

/** Filled in by the build. */
declare const STYLES: string;

const TAG = 'gridwise-board';

const ownScript = document.currentScript ?? document.querySelector(`script[src*="${TAG}.js"]`);
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

let loading: Promise<unknown> | undefined;

/** The word rules are as large as all the rest, so they are fetched only for a word board. */
function loadWords(): Promise<unknown> {
  return (loading ??= new Promise((resolve, reject) => {
    const script = document.createElement('script');
    const fail = (): void =>
      reject(new Error(`${WORD_FACE}.js could not be loaded from beside ${TAG}.js`));
    addEventListener(WORD_FACE, resolve);
    script.onerror = fail;
    // With a bundler there is no script to lie beside, and the page imports both.
    if (!(ownScript instanceof HTMLScriptElement)) setTimeout(fail);
    else {
      script.src = new URL(`${WORD_FACE}.js`, ownScript.src).href;
      document.head.append(script);
    }
  }));
}

class GridwiseBoard extends HTMLElement {
  static readonly observedAttributes = ['game', 'position', 'rules', 'interactive'];
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #fault = document.createElement('p');
  #drawn: { readonly face: Face; readonly into: Element } | undefined;
  /** With the attributes that it was read from. It knows the last move, which they do not. */
  #kept: { readonly source: string; readonly shown: Shown<unknown, unknown> } | undefined;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.#fault.className = 'fault';
    this.#fault.setAttribute('role', 'alert');
    this.#root.append(this.#fault);
    guardDoubleTaps(this.#root);
  }

  get position(): string | null {
    const shown = this.#kept?.source === this.#source() ? this.#kept.shown : undefined;
    return shown?.game.notation.formatPosition(shown.position) ?? this.getAttribute('position');
  }

  set position(text: string | null) {
    if (text === null) this.removeAttribute('position');
    else this.setAttribute('position', text);
  }

  /** Makes a move, as the page's own reply, and fires no event. Throws if it is illegal. */
  play(text: string): void {
    const { game, position } = this.#shown();
    this.#make(game.notation.parseMove(text, position));
  }

  connectedCallback(): void {
    // A page may have set the property before this script was loaded.
    const early = Object.getOwnPropertyDescriptor(this, 'position');
    if (early && Reflect.deleteProperty(this, 'position')) this.position = early.value as string;
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#clear();
  }

  attributeChangedCallback(): void {
    this.#draw();
  }

  #source(): string {
    return JSON.stringify(['game', 'position', 'rules'].map((name) => this.getAttribute(name)));
  }

  #face(): Face | undefined {
    return this.getAttribute('game') === 'words' ? faces[WORD_FACE] : smallFace;
  }

  #shown(): Shown<unknown, unknown> {
    const [source, face] = [this.#source(), this.#face()];
    if (!face) throw new Error('the word rules are still loading');
    if (this.#kept?.source !== source)
      this.#kept = { source, shown: face.read((name) => this.getAttribute(name)) };
    return this.#kept.shown;
  }

  /** `approve` may call the move off. */
  #make(move: unknown, approve: (detail: object) => boolean = () => true): void {
    const { game, position: before } = this.#shown();
    const position = game.play(before, move);
    const text = game.notation.formatPosition(position);
    const kept = this.#kept;
    const detail = {
      move: game.notation.formatMove(move, before),
      position: text,
      outcome: game.outcome(position) ?? null,
    };
    this.position = text;
    this.#kept = { source: this.#source(), shown: { game, position, lastMove: move } };
    if (!approve(detail)) {
      this.position = game.notation.formatPosition(before);
      this.#kept = kept && { ...kept, source: this.#source() };
    }
    this.#draw();
  }

  readonly #onMove = (move: unknown): void =>
    this.#reporting(() =>
      this.#make(move, (detail) =>
        this.dispatchEvent(
          new CustomEvent('move', { detail, bubbles: true, composed: true, cancelable: true }),
        ),
      ),
    );

  #reporting(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fault.textContent = sentence(messageOf(error));
    }
  }

  #clear(): void {
    this.#drawn?.face.draw(this.#root, this.#drawn.into, null);
    this.#drawn?.into.remove();
    this.#drawn = undefined;
  }

  #draw(): void {
    const face = this.#face();
    if (!this.isConnected) return;
    if (this.#drawn?.face !== face) this.#clear();
    this.#fault.textContent = '';
    if (!face) {
      loadWords().then(
        () => this.#draw(),
        (error: unknown) => (this.#fault.textContent = sentence(messageOf(error))),
      );
      return;
    }
    const { into } = (this.#drawn ??= {
      face,
      into: this.#root.insertBefore(document.createElement('div'), this.#fault),
    });
    let shown = null;
    this.#reporting(() => (shown = this.#shown()));
    face.draw(this.#root, into, shown, this.hasAttribute('interactive') ? this.#onMove : undefined);
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, GridwiseBoard);
