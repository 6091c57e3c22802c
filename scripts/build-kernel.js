// Compiles the search's kernel to WebAssembly, and writes it into a module, so that there is no file
// for a program or a bundler to find.
import { readFileSync, writeFileSync } from 'node:fs';
import { main } from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const FOLDER = 'src/games/words/plays';
const FLAGS = '-O3 --runtime stub --uncheckedBehavior always --noAssert --use abort=';
/** In expressions. The engines that run it inline little or nothing themselves. */
const LARGEST_INLINED = 110;

let bytes;
const { error } = await main(
  [`${FOLDER}/kernel/index.ts`, '-o', 'kernel.wasm', ...FLAGS.split(' ')],
  {
    stderr: process.stderr,
    // The compiler wants an import's path without its ending.
    readFile: (path) =>
      path.endsWith('.ts') ? readFileSync(path, 'utf8').replaceAll(".js';", "';") : null,
    writeFile: (_name, content) => void (bytes = content),
  },
);
if (error) throw error;

const kernel = binaryen.readBinary(bytes);
kernel.setFeatures(
  binaryen.Features.MutableGlobals |
    binaryen.Features.BulkMemory |
    binaryen.Features.BulkMemoryOpt |
    binaryen.Features.SignExt |
    binaryen.Features.NontrappingFPToInt,
);
binaryen.setOptimizeLevel(3);
binaryen.setShrinkLevel(0);
binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED);
kernel.optimize();
writeFileSync(
  `${FOLDER}/kernel.generated.ts`,
  `/** kernel/index.ts as WebAssembly, in base64. */
export const KERNEL: string = '${Buffer.from(kernel.emitBinary()).toString('base64')}';
`,
);
