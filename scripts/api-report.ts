// Checks the reports in api/ against the built package, or rewrites them with --update.
import { resolve } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import manifest from '../package.json' with { type: 'json' };

const update = process.argv.includes('--update');
const ignore = { logLevel: ExtractorLogLevel.None };

const entries = Object.entries(manifest.exports).flatMap(([path, target]) =>
  typeof target === 'string' || path === './internal'
    ? []
    : [{ path, types: resolve(target.default.types) }],
);
const additionalEntryPoints = entries.map(({ types }) => types);
let compilerState: CompilerState | undefined;

for (const { path, types } of entries) {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: { module: 'nodenext', target: 'es2023', types: ['node'] },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: `gridwise${path.slice(1).replace('/', '-')}`,
        reportFolder: 'api',
        reportTempFolder: 'node_modules/.cache/api',
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: ignore } },
    },
  });
  compilerState ??= CompilerState.create(config, { additionalEntryPoints });
  const { succeeded } = Extractor.invoke(config, { localBuild: update, compilerState });
  if (!succeeded) {
    console.error(`The API of "${path}" differs from its report. If that is meant: npm run api`);
    process.exitCode = 1;
  }
}
