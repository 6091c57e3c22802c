import { counted } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useDeck } from '../store/deck.js';
import { LinkCard } from '../ui/LinkCard.js';
import { linkTo } from '../ui/route.js';

export function CardsDue(): VNode {
  const deck = useDeck();
  const due = deck.due(Date.now()).length;
  return (
    <LinkCard
      class="due"
      link={linkTo('cards')}
      title={due > 0 ? `${counted(due, 'card')} due` : 'No cards due'}
    >
      {counted(deck.cards.length, 'card')} in all
    </LinkCard>
  );
}
