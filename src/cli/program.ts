import { Command } from 'commander';
import { declareLearning } from './declarations/learning.js';
import { declarePlaying } from './declarations/playing.js';
import { examples } from './declarations/shared.js';
import { declareTools } from './declarations/tools.js';
import { version } from './version.js';

export function createProgram(): Command {
  const program = new Command('gridwise')
    .description('Grid games with exact rules.')
    .version(version())
    .addHelpText(
      'after',
      examples('web', 'play', 'puzzle', 'solve quantik', 'scan board.txt', 'help solve'),
    );

  declarePlaying(program);
  declareLearning(program);
  declareTools(program);
  return program;
}
