import { canvasSurface, defineView, reducesMotion, seatName, t } from 'hoofbeat/view';
import game, { COLUMNS, ROWS, TURN_MS } from './game.ts';

const CELL = 80;
const [WIDTH, HEIGHT] = [COLUMNS * CELL, (ROWS + 1) * CELL];
const COLOURS = ['#ff7a8a', '#ffcf5c'];

export default defineView({
  game,
  size: { width: WIDTH, height: HEIGHT },
  surface: canvasSurface,
  actions: {
    left: { keys: ['ArrowLeft'], buttons: ['left', 'tiltLeft'] },
    right: { keys: ['ArrowRight'], buttons: ['right', 'tiltRight'] },
    drop: { keys: ['Space', 'ArrowDown'], buttons: ['south'] },
  },
  resultDelayMs: () => 1200,
  createView({ context, element, locate }, { source }) {
    let aim = 3;
    /** How long each disc has been on show. */
    const ages = new Map<number, number>();

    function disc(column: number, row: number, fillStyle = '', radius = 32): void {
      Object.assign(context, { fillStyle }).beginPath();
      context.arc((column + 0.5) * CELL, HEIGHT - (row + 0.5) * CELL, radius, 0, 2 * Math.PI);
      context.fill();
    }

    function bar(fillStyle: string | undefined, top: number, width: number, height: number): void {
      Object.assign(context, { fillStyle }).fillRect(0, top, width, height);
    }

    return {
      draw({ scene: { columns, mover, turnBeganMs, row: winning }, timeMs, elapsedMs, jumped }) {
        bar('#181c2c', 0, WIDTH, CELL);
        bar('#3358c4', CELL, WIDTH, HEIGHT);
        for (const [column, discs] of columns.entries()) {
          for (let row = 0; row < ROWS; row++) disc(column, row, '#181c2c');
          for (const [row, seat] of discs.entries()) {
            const spot = column * ROWS + row;
            const ageMs = jumped || reducesMotion() ? Infinity : (ages.get(spot) ?? 0) + elapsedMs;
            const shownRow = Math.max(row, ROWS - (ageMs / 130) ** 2);
            ages.set(spot, ageMs);
            disc(column, shownRow, COLOURS[seat]);
            // The seats differ by more than their colour.
            disc(column, shownRow, '#00000022', seat === 0 ? 22 : 9);
          }
        }
        for (const [column, row] of winning) disc(column, row, '#fff', 12);
        if (winning.length > 0) return;
        bar(COLOURS[mover], CELL - 5, WIDTH * (1 - (timeMs - turnBeganMs) / TURN_MS), 5);
        if (mover === source.seat && source.input) return disc(aim, ROWS, COLOURS[mover], 28);
        Object.assign(context, { font: '700 26px Rubik, sans-serif', textAlign: 'center' });
        context.fillText(t('four:toMove', { name: seatName(source, mover) }), WIDTH / 2, 48, WIDTH - 20);
      },
      reset: () => ages.clear(),
      listen({ commit }, signal) {
        const aimAt = (column: number): number => {
          aim = Math.max(0, Math.min(COLUMNS - 1, Math.floor(column)));
          return aim;
        };
        element.addEventListener('pointermove', (event) => aimAt(locate(event).x / CELL), { signal });
        element.addEventListener('click', (event) => commit(aimAt(locate(event).x / CELL)), { signal });
        return { left: () => aimAt(aim - 1), right: () => aimAt(aim + 1), drop: () => commit(aim) };
      },
    };
  },
});
