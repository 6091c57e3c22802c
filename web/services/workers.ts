/** Rejects if the worker fails to start or crashes. */
export function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('the engine could not be loaded')));
  });
}
