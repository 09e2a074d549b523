import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { refusalOf } from '@hoofbeat/shared/games/words/rules.ts';
import type { WordsScene } from '@hoofbeat/shared/games/words/state.ts';
import type { Input } from '../../board/source.ts';

const MAX_WAITING = 3;

export interface Outbox {
  /** Takes a clean word, or says at once why not. */
  offer(scene: WordsScene, word: string): Refusal | undefined;
  /** Sends the next word if its turn has come. */
  flush(scene: WordsScene): void;
}

/** Sends one word a turn. Someone who plays alone may enter the next words while the snake still moves. */
export function createOutbox(
  input: Input<string>,
  seat: number,
  onRefusal: (refusal: Refusal, word: string) => void,
): Outbox {
  let waiting: string[] = [];
  /** An accepted word shows only in the next frame. After that the scene alone decides, since a room can rewind. */
  let sent: 'pending' | 'accepted' | undefined;
  const isBusy = (scene: WordsScene): boolean => scene.phase !== 'typing' || sent !== undefined;

  async function send(scene: WordsScene): Promise<void> {
    const word = isBusy(scene) ? undefined : waiting.shift();
    if (word === undefined) return;
    sent = 'pending';
    const refusal = await input.commit(word);
    sent = refusal ? undefined : 'accepted';
    if (!refusal) return;
    // The words after it were planned from where it would have led.
    waiting = [];
    onRefusal(refusal, word);
  }

  return {
    flush(scene) {
      if (sent === 'accepted') sent = undefined;
      send(scene);
    },
    offer(scene, word) {
      const mayWait = scene.players.length === 1 && waiting.length < MAX_WAITING;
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
