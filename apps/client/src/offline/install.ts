import { signal } from '@preact/signals-core';
import { sitePath } from '../site/urls.ts';
import { entry, workers } from './release.ts';

const QUIET_MS = 2000;

/** Where the browser offers it, this asks the player whether to install the arcade. */
export const askToInstall = signal<(() => void) | undefined>(undefined);

/** Resolves once nothing has been loading at two looks in a row. */
async function pageAtRest(): Promise<void> {
  for (let quietLooks = 0; quietLooks < 2; ) {
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    quietLooks = document.querySelector('.loading, [aria-busy="true"]') ? 0 : quietLooks + 1;
  }
}

/** Has the service worker store this release, one file at a time, once the page has all that it needs itself. */
export async function storeRelease(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would come up over a first run.
    event.preventDefault();
    askToInstall.value = () => {
      askToInstall.value = undefined;
      (event as Event & { prompt(): void }).prompt();
    };
  });
  if (!workers) return;
  await pageAtRest();
  const registration = await workers.register(sitePath('service-worker.js'));
  const offerToTakeOver = (): void => registration.waiting?.postMessage(entry);
  const watch = (): void => registration.installing?.addEventListener('statechange', offerToTakeOver);
  registration.addEventListener('updatefound', watch);
  watch();
  offerToTakeOver();
  if (registration.active) await registration.update();
}
