// A word game in a chat. `answer` is all the bot: give it each message, and post what it returns.
// Here the terminal stands in for the chat: node examples/chat-bot.js, and type "new".
import { createInterface } from 'node:readline';
import { chooseMove, GridwiseError, Match } from 'gridwise';
import { boardText } from 'gridwise/draw';
import { loadVocabulary, loadWordList } from 'gridwise/node';
import { wordEngine, words } from 'gridwise/words';

const { lexicon } = await loadWordList();
const game = words({ lexicon });
const engine = wordEngine(game, { vocabulary: loadVocabulary(), knows: 'everyday' });
const matches = new Map();

function picture({ position, outcome }) {
  const [yours, mine] = position.scores;
  const next = outcome ? 'Game over.' : `Your rack: ${position.racks[0].join('')}`;
  return `\`\`\`\n${boardText(game, position)}\n\`\`\`\nYou ${yours}, me ${mine}. ${next}`;
}

function answer(user, message) {
  const command = message.trim().toLowerCase();
  let match = matches.get(user);
  if (command === 'new' || !match || match.outcome) {
    matches.set(user, (match = Match.start(game)));
    return `${picture(match)}\nSend a move such as "8d crane", or "hint", "pass" or "new".`;
  }
  if (command === 'hint') {
    const advice = [...engine.advise(game.view(match.position, 0), { nodes: 30_000 })].at(-1);
    return `Try ${advice.ratings[0].text}, for ${advice.ratings[0].score}.`;
  }
  try {
    match = match.play(game.parseTypedMove(message, match.position));
  } catch (error) {
    if (error instanceof GridwiseError) return `No: ${error.message}.`;
    throw error;
  }
  if (!match.outcome)
    match = match.play(chooseMove(game, engine, match.position, { level: 'medium' }));
  matches.set(user, match);
  const last = match.view(0).history.at(-1);
  return `${last.seat === 1 ? `My move: ${last.text}.\n` : ''}${picture(match)}`;
}

console.log(answer('you', 'new'));
for await (const line of createInterface({ input: process.stdin }))
  console.log(answer('you', line));
