import englishUrl from 'gridwise/data/english.kwg?url';
import frenchUrl from 'gridwise/data/french.kwg?url';
import spanishUrl from 'gridwise/data/spanish.kwg?url';
import {
  bundledListFor,
  presetRuleset,
  readWordList,
  type Ruleset,
  type WordList,
} from 'gridwise/words';

const BUNDLED_URLS: Record<string, string> = {
  english: englishUrl,
  french: frenchUrl,
  spanish: spanishUrl,
};

export async function fetchBytes(
  url: string,
  onShare: (share: number) => void = () => undefined,
): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body)
    throw new Error('the word list could not be fetched; it needs a connection the first time');
  const total = Number(response.headers.get('content-length')) || 1e6;
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onShare(Math.min(1, (received += chunk.length) / total));
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

export async function fetchBundled(
  ruleset: Ruleset,
  onShare: (share: number) => void,
): Promise<WordList> {
  const { name, file, preset } = bundledListFor(ruleset);
  const bytes = await fetchBytes(BUNDLED_URLS[file], onShare);
  const { lexicon } = readWordList(bytes, { name, ruleset: presetRuleset(preset) });
  return { lexicon: lexicon.forRuleset(ruleset), notes: [] };
}
