import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { CLOSED_FOR_GOOD } from '@hoofbeat/shared/protocol/frames.ts';
import { gameAtVersion } from '../games/find.ts';
import { playAsBot } from './driver.ts';
import type { BotSeating } from './threads.ts';

const parent = parentPort as MessagePort;

parent.on('message', async ({ header, level, port }: BotSeating) => {
  let isDismissed = false;
  // A port cannot drop as a socket can, so dialling again only asks for a new welcome.
  const dial: Dial = (events) => {
    const onClose = (): void => {
      isDismissed = true;
      events.close(CLOSED_FOR_GOOD, 'abandoned');
    };
    port.on('message', events.message).once('close', onClose).postMessage('dial');
    return {
      send: (bytes) => port.postMessage(bytes),
      close: () => port.off('message', events.message).off('close', onClose),
    };
  };
  try {
    await playAsBot({
      game: await gameAtVersion(header.game, header.version),
      level,
      dial,
      patienceMs: 60_000,
    });
  } catch (error) {
    if (!isDismissed) parent.postMessage(error);
  } finally {
    port.close();
  }
});
