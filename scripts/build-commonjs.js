// Node lets CommonJS require an ES module, but TypeScript under "module": "node16" does not know it.
// So each entry point gets a CommonJS front, which hands on the very same module.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
for (const { require: front, default: esm } of Object.values(exports)) {
  if (!front) continue;
  const path = `./${basename(esm.default)}`;
  writeFileSync(front.default, `module.exports = require('${path}');\n`);
  writeFileSync(front.types, `// @ts-ignore Node can require it.\nexport * from '${path}';\n`);
}
