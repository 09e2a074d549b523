import type { Refusal } from 'hoofbeat/rules';
import type { Input } from 'hoofbeat/view';
import { refusalOf } from '../rules/rules.ts';
import type { WordsScene } from '../rules/state.ts';

const MAX_WAITING = 3;

export interface WordQueue {
  /** Takes a clean word, or says at once why not. */
  offer(scene: WordsScene, word: string): Refusal | undefined;
  /** The word that waits for the server's answer. */
  readonly pending: string | undefined;
  /** Sends the next word if its turn has come. */
  flush(scene: WordsScene): void;
}

/** Sends one word a turn. Someone who plays alone may enter the next words while the snake still moves. */
export function createWordQueue(
  input: Input<string>,
  seat: number,
  onRefusal: (refusal: Refusal, word: string) => void,
): WordQueue {
  let waiting: string[] = [];
  let pending: string | undefined;
  /** An accepted word shows only in the next frame. After that the scene alone decides, since a room can rewind. */
  let wasJustAccepted = false;
  const isBusy = (scene: WordsScene): boolean =>
    scene.phase !== 'typing' || pending !== undefined || wasJustAccepted;

  async function send(scene: WordsScene): Promise<void> {
    const word = isBusy(scene) ? undefined : waiting.shift();
    if (word === undefined) return;
    pending = word;
    const refusal = await input.commit(word);
    pending = undefined;
    wasJustAccepted = !refusal;
    if (!refusal) return;
    // The words after it were planned from where it would have led.
    waiting = [];
    onRefusal(refusal, word);
  }

  return {
    get pending() {
      return pending;
    },
    flush(scene) {
      wasJustAccepted = false;
      send(scene);
    },
    offer(scene, word) {
      const mayWait = scene.players.length === 1 && waiting.length < MAX_WAITING;
      if (pending !== undefined && !mayWait) return 'still-sending';
      const refusal = refusalOf(
        { ...scene, phase: isBusy(scene) && !mayWait ? 'moving' : 'typing' },
        seat,
        word,
      );
      if (refusal) return refusal;
      waiting.push(word);
      send(scene);
      return undefined;
    },
  };
}
