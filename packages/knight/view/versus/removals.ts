import type { Frame } from 'hoofbeat/view';
import type { Cue } from '../../rules/cues.ts';
import type { Scene } from '../../rules/scene.ts';

const isRemoval = (cue: Cue): cue is Cue & { kind: 'capture' | 'escape' | 'gone' } =>
  cue.kind === 'capture' || cue.kind === 'escape' || cue.kind === 'gone';

/** The pieces that a board has shown as taken, escaped or gone. With several seats, a correction can undo that. */
export class Removals {
  readonly #kinds = new Map<number, string>();

  /** Gives the cues that are true and new, and whether something that was shown has turned out false. */
  check({ scene, cues, jumped }: Frame<Scene, Cue>): { cues: Cue[]; isUndone: boolean } {
    if (jumped) this.#kinds.clear();
    const present = new Set(scene.pieces.map(({ id }) => id));
    let isUndone = false;
    for (const id of present) isUndone = this.#kinds.delete(id) || isUndone;
    const fresh = cues.filter((cue) => {
      if (!isRemoval(cue)) return true;
      const shownAs = this.#kinds.get(cue.piece.id);
      if (present.has(cue.piece.id) || shownAs === cue.kind) return false;
      isUndone ||= shownAs !== undefined;
      this.#kinds.set(cue.piece.id, cue.kind);
      return true;
    });
    return { cues: fresh, isUndone };
  }
}
