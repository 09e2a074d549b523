import type { Signal } from '@preact/signals-core';
import type { Bank } from './bank.ts';
import type { SoundCue } from './voices.ts';

export interface Sounds {
  /** `seat` is the listener's, so that a binding can tell their cues (`own=true`) from others'. */
  play(cue: SoundCue, seat?: number | null): void;
  /** Says that a sound may come at any moment. */
  keepAwake(): void;
  /** Stops all that sounds or waits to. */
  hush(): void;
  close(): void;
}

/** A game's sounds. They load behind the page, and cues that come before that are not heard. */
export function openSounds(loading: Promise<Signal<Bank>>): Sounds {
  let player: Sounds | undefined;
  const opening = Promise.all([import('./player.ts'), loading])
    .then(([{ openPlayer }, bank]) => {
      player = openPlayer(bank);
    })
    .catch((error) => console.warn(`The game plays without sound: ${error}`));
  return {
    play: (cue, seat) => player?.play(cue, seat),
    keepAwake: () => player?.keepAwake(),
    hush: () => player?.hush(),
    close: () => void opening.then(() => player?.close()),
  };
}
