import type { BaseCue, Rules } from 'hoofbeat/rules';

/**
 * The default export of a game's `adapters/<version>.ts`, if the next version changed the shape of
 * scenes or cues. It gives what the next version would, and leaves what it is given as it is.
 */
export interface Adapter<OldScene = unknown, OldCue = BaseCue> {
  scene?(old: OldScene): unknown;
  /** An empty list drops the cue. */
  cue?(old: OldCue): BaseCue | BaseCue[];
}

export function adaptRules(rules: Rules, { scene = (old) => old, cue = (old) => old }: Adapter): Rules {
  function adapting<Answer>(out: BaseCue[], play: (old: BaseCue[]) => Answer): Answer {
    const old: BaseCue[] = [];
    const answer = play(old);
    out.push(...old.flatMap(cue));
    return answer;
  }
  return {
    ...rules,
    advance: (state, toMs, out) => adapting(out, (old) => rules.advance(state, toMs, old)),
    apply: (state, seat, commit, out) => adapting(out, (old) => rules.apply(state, seat, commit, old)),
    resign: (state, seat, out) => adapting(out, (old) => rules.resign(state, seat, old)),
    scene: (state) => scene(rules.scene(state)),
  };
}
