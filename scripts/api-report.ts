// Checks the reports in api/ against the built package, or rewrites them with --update.
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import manifest from '../package.json' with { type: 'json' };

const update = process.argv.includes('--update');
const ignore = { logLevel: ExtractorLogLevel.None };

for (const [path, target] of Object.entries(manifest.exports)) {
  if (typeof target === 'string') continue;
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: target.types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [target.types],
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
  const { succeeded } = Extractor.invoke(config, { localBuild: update });
  if (!succeeded) {
    console.error(`The API of "${path}" differs from its report. If that is meant: npm run api`);
    process.exitCode = 1;
  }
}
