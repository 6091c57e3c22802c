import { Deck, type Card, type DeckJson } from 'gridwise/practice';
import { storedDeck } from './entries.js';

let parsed: { json: DeckJson | undefined; deck: Deck } | undefined;

function deckOf(json: DeckJson | undefined): Deck {
  if (!parsed || parsed.json !== json)
    parsed = { json, deck: json ? Deck.parse(json) : new Deck() };
  return parsed.deck;
}

export function useDeck(): Deck {
  return deckOf(storedDeck.use());
}

export function changeDeck(change: (deck: Deck) => Deck): void {
  storedDeck.change((json) => {
    const deck = change(deckOf(json));
    parsed = { json: deck.toJSON(), deck };
    return parsed.json;
  });
}

/** Says how many were new. */
export function addCards(cards: readonly Card[]): number {
  const count = (): number => deckOf(storedDeck.read()).cards.length;
  const before = count();
  changeDeck((deck) => deck.add(cards));
  return count() - before;
}

export function restoreDeck(json: object): void {
  addCards(Deck.parse(json).cards);
}
