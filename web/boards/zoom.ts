// A board zooms by growing inside its own frame, which then scrolls. So its text stays sharp, and the
// rack stays where it is.
import { squareName, type Square } from 'gridwise';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** In pixels: what a finger can hit, and the most that a pinch gives. */
const FINGER_SQUARE = 38;
const LARGEST_SQUARE = 64;

interface Point {
  readonly x: number;
  readonly y: number;
}

function zoomOf(board: HTMLElement): number {
  return Number(board.style.getPropertyValue('--zoom')) || 1;
}

/** The width of a square before any zoom. */
function squareWidth(board: HTMLElement): number {
  return board.clientWidth / Number(getComputedStyle(board).getPropertyValue('--columns'));
}

/** What was at `from` on the screen ends up at `to`. */
function zoom(board: HTMLElement, wanted: number, from: Point, to: Point): void {
  const before = zoomOf(board);
  const factor = Math.max(1, Math.min(wanted, LARGEST_SQUARE / squareWidth(board)));
  const { left, top, width, height } = board.getBoundingClientRect();
  const scrolled = {
    left: ((board.scrollLeft + from.x - left) * factor) / before - (to.x - left),
    top: ((board.scrollTop + from.y - top) * factor) / before - (to.y - top),
  };
  board.style.aspectRatio = factor > 1 ? `${width} / ${height}` : '';
  board.style.setProperty('--zoom', String(factor));
  board.toggleAttribute('data-zoomed', factor > 1);
  board.scrollTo(scrolled);
}

function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function followPinches(board: HTMLElement, signal: AbortSignal): void {
  let last: (Point & { readonly gap: number }) | undefined;
  const follow = (event: TouchEvent): void => {
    const [a, b] = [event.touches.item(0), event.touches.item(1)];
    const before = event.type === 'touchmove' ? last : undefined;
    if (!a || !b) return;
    last = {
      x: (a.clientX + b.clientX) / 2,
      y: (a.clientY + b.clientY) / 2,
      gap: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
    };
    if (event.cancelable) event.preventDefault();
    if (before) zoom(board, (zoomOf(board) * last.gap) / before.gap, before, last);
  };
  board.addEventListener('touchstart', follow, { signal, passive: false });
  board.addEventListener('touchmove', follow, { signal, passive: false });
}

/** Zooms in on the square if the board is too fine for a finger, and keeps it well in view. */
function show(board: HTMLElement, square: Square): void {
  const cell = board.querySelector(`[data-square="${squareName(square)}"]`);
  if (!cell || !matchMedia('(pointer: coarse), (max-width: 30rem)').matches) return;
  const [from, to] = [centreOf(cell), centreOf(board)];
  const isNearEdge =
    Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) > 0.35 * board.clientWidth;
  const wanted = FINGER_SQUARE / squareWidth(board);
  if (zoomOf(board) > 1 ? isNearEdge : wanted > 1.2)
    zoom(board, zoomOf(board) > 1 ? zoomOf(board) : wanted, from, to);
}

/** Lets a board be pinched, and zooms it to `square` for as long as there is one. */
export function useZoom(ref: RefObject<HTMLElement | null>, isOn: boolean, square?: Square): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (isOn && ref.current) followPinches(ref.current, listening.signal);
    return () => listening.abort();
  }, [isOn]);
  useLayoutEffect(() => {
    const board = ref.current;
    if (board && square) show(board, square);
    else if (board && zoomOf(board) > 1) zoom(board, 1, { x: 0, y: 0 }, { x: 0, y: 0 });
  }, [square?.row, square?.column]);
}
