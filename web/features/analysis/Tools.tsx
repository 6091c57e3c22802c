import type { VNode } from 'preact';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';

const TOOLS = [
  ['best', 'Find the best word play', 'For a board from Words With Friends, Wordfeud or a table.'],
  ['review', 'Review a game', 'A GCG record or a saved game, turn by turn.'],
  ['record', 'Record a game', 'Enter a score sheet from the table.'],
  ['analyse', 'Analyse a small game', 'Every move labelled win, draw or loss.'],
  ['free', 'Free board', 'Type letters on any grid, and see its words.'],
];

export function Tools(): VNode {
  return (
    <div class="narrow">
      <Heading>Tools</Heading>
      {TOOLS.map(([screen, title, summary]) => (
        <LinkCard key={screen} link={linkTo(screen)} title={title}>
          {summary}
        </LinkCard>
      ))}
    </div>
  );
}
