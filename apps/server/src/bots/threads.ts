import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { serverFile } from '../built.ts';
import type { SeatBot } from '../rooms/arcade.ts';
import type { Attachment } from '../rooms/rooms.ts';

export interface BotSeating {
  header: Header;
  level: string;
  port: MessagePort;
}

/** Bots that fill seats are clients like any other, on a thread for each game, so that their thinking delays no room. */
export class BotThreads {
  readonly #workers = new Map<string, Worker>();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  readonly seat: SeatBot = (header, level, attach) => {
    const { port1: here, port2: port } = new MessageChannel();
    let attachment: Attachment | undefined;
    here.on('message', (message: Uint8Array | 'dial') => {
      if (message !== 'dial') return attachment?.receive(message);
      attachment?.leave();
      try {
        attachment = attach({
          send: (bytes) => here.postMessage(bytes),
          probe() {},
          close: () => here.close(),
        });
      } catch (error) {
        this.#onError(error);
        here.close();
      }
    });
    here.once('close', () => attachment?.leave());
    this.#workerFor(header.game).postMessage({ header, level, port } satisfies BotSeating, [port]);
  };

  async stop(): Promise<void> {
    await Promise.all([...this.#workers.values()].map((worker) => worker.terminate()));
  }

  #workerFor(game: string): Worker {
    const worker =
      this.#workers.get(game) ??
      new Worker(serverFile('bot-worker.js'))
        .on('message', this.#onError)
        .on('error', this.#onError)
        .on('exit', () => this.#workers.delete(game));
    this.#workers.set(game, worker);
    return worker;
  }
}
