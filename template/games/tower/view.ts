import { canvasSurface, defineView, reducesMotion } from 'hoofbeat/view';
import game from './game.ts';
import { type Block, type Cue, slidingBlock, TIME_TO_DROP_MS, WIDTH } from './rules.ts';

const HEIGHT = 600;
const STOREY = 36;
const EFFECT_MS = 900;
/** The camera follows once the tower is this high. */
const FOLLOW_FROM = 8;

const hueOf = (floor: number): number => 230 + 11 * floor;

export default defineView({
  game,
  size: { width: WIDTH, height: HEIGHT },
  surface: canvasSurface,
  actions: { drop: { keys: ['Space', 'ArrowDown'], buttons: ['south'] } },
  demo: { headStartMs: 6000 },
  createView({ context, element }) {
    // Only the view knows of these, so it may use any clock or maths that it likes.
    let effects: (Cue & { ageMs: number })[] = [];
    let camera: number | undefined;
    const yOf = (floor: number): number => HEIGHT - STOREY * (floor - (camera ?? 0) + 3);

    function drawSky(): void {
      const sky = context.createLinearGradient(0, 0, 0, HEIGHT);
      sky.addColorStop(0, '#11132b');
      sky.addColorStop(1, `hsl(${hueOf(5 + (camera ?? 0))} 40% 27%)`);
      context.fillStyle = sky;
      context.fillRect(0, 0, WIDTH, HEIGHT);
      for (let star = 1; star <= 50; star++) {
        context.fillStyle = `rgb(255 255 255 / ${15 + (star % 4) * 15}%)`;
        const y = (star * star * 37 + 6 * (camera ?? 0)) % HEIGHT;
        context.fillRect((star * star * star * 13 + star * 97) % WIDTH, y, 2, 2);
      }
    }

    function drawBlock({ left, width }: Block, floor: number, y = yOf(floor), height = STOREY): void {
      context.fillStyle = `hsl(${hueOf(floor)} 60% 52%)`;
      context.beginPath();
      context.roundRect(left, y, width, height - 1, 5);
      context.fill();
      context.fillStyle = `hsl(${hueOf(floor)} 85% 70%)`;
      context.beginPath();
      context.roundRect(left, y, width, height - 8, 5);
      context.fill();
    }

    function drawEffect(effect: Cue & { ageMs: number }): void {
      const part = effect.ageMs / EFFECT_MS;
      const moved = reducesMotion() ? 0 : part;
      const y = yOf(effect.floor);
      context.globalAlpha = 1 - part;
      if (effect.kind === 'cut') drawBlock(effect, effect.floor, y + 500 * moved ** 2);
      else {
        const grown = 22 * Math.sqrt(moved);
        context.strokeStyle = 'white';
        context.lineWidth = 3;
        context.beginPath();
        context.roundRect(effect.left - grown, y - grown, effect.width + 2 * grown, STOREY + 2 * grown, 8);
        context.stroke();
      }
      context.globalAlpha = 1;
    }

    return {
      draw({ scene, cues, elapsedMs, timeMs }) {
        const goal = Math.max(0, scene.score - FOLLOW_FROM);
        camera = goal + ((camera ?? goal) - goal) * Math.exp(-elapsedMs / 150);
        for (const effect of effects) effect.ageMs += elapsedMs;
        effects = effects.filter(({ ageMs }) => ageMs < EFFECT_MS);
        effects.push(...cues.map((cue) => ({ ...cue, ageMs: 0 })));

        drawSky();
        for (const [depth, block] of scene.floors.entries()) {
          const floor = scene.score - depth;
          drawBlock(block, floor, yOf(floor), floor === 0 ? 4 * STOREY : STOREY);
        }
        if (!scene.ending) drawBlock(slidingBlock(scene), scene.score + 1, yOf(scene.score + 1) - 10);
        effects.forEach(drawEffect);
        if (scene.slide && !scene.ending) {
          context.fillStyle = 'rgb(255 255 255 / 50%)';
          context.fillRect(0, 0, WIDTH * (1 - (timeMs - scene.slide.sinceMs) / TIME_TO_DROP_MS), 4);
        }
      },
      reset() {
        effects = [];
        camera = undefined;
      },
      listen(input, signal) {
        const drop = (): void => void input.commit('drop');
        element.addEventListener('pointerdown', drop, { signal });
        return { drop };
      },
    };
  },
});
