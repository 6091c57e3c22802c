// A browser may clear a site's storage, unless it has agreed not to.
import { Source, useSource } from '../ui/signal.js';

const answers = new Source();
const storage = 'storage' in navigator ? navigator.storage : undefined;

/** `undefined` until the browser has said. Over plain HTTP it cannot be asked. */
let isPersisted: boolean | undefined = storage ? undefined : false;
let hasAsked = false;

function take(answer: Promise<boolean> | undefined): void {
  void answer
    ?.catch(() => false)
    .then((value) => {
      isPersisted = value;
      answers.tell();
    });
}

take(storage?.persisted());

/** Some browsers ask the user in turn, so this waits until there is something to keep. */
export function askToPersist(): void {
  if (!hasAsked) take(storage?.persist());
  hasAsked = true;
}

export function useIsAtRisk(): boolean {
  return useSource(answers, () => isPersisted === false);
}
