// Service workers need HTTPS or a local address. Elsewhere the app runs all the same, online.
import { Source, useSource } from '../ui/signal.js';

export const CAN_WORK_OFFLINE = 'serviceWorker' in navigator;

const updates = new Source();
let isUpdateWaiting = false;

export function startOffline(): void {
  if (!CAN_WORK_OFFLINE) return;
  const watch = (registration: ServiceWorkerRegistration): void => {
    const look = (): void => {
      isUpdateWaiting = Boolean(registration.waiting && navigator.serviceWorker.controller);
      updates.tell();
    };
    look();
    registration.addEventListener('updatefound', () =>
      registration.installing?.addEventListener('statechange', look),
    );
  };
  navigator.serviceWorker
    .register('./sw.js')
    .then(watch)
    .catch(() => undefined);
  // The browser may have cleared what was kept.
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(null));
}

export function useUpdateWaiting(): boolean {
  return useSource(updates, () => isUpdateWaiting);
}

/** Keeps the word engine, and the bundled list with this file name. */
export function keepWordsOffline(list = ''): void {
  if (CAN_WORK_OFFLINE)
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(list));
}
