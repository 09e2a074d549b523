import { canvasSurface, defineView, type Point, t } from 'hoofbeat/view';
import game, { LAPS, lapsOf, ROAD, ROAD_WIDTH, roadAt } from './game.ts';

const SIDE = 600;
const TRAIL_FRAMES = 30;

export default defineView({
  game,
  size: { width: SIDE, height: SIDE },
  surface: canvasSurface,
  actions: {
    left: { keys: ['ArrowLeft', 'KeyA'], buttons: ['left', 'tiltLeft'] },
    right: { keys: ['ArrowRight', 'KeyD'], buttons: ['right', 'tiltRight'] },
    straight: { keys: ['ArrowUp'], buttons: ['up', 'south'] },
  },
  createView({ context, element, locate }) {
    let trail: Point[] = [];

    function line(points: Point[], strokeStyle: string, lineWidth: number, dashes: number[] = []): void {
      Object.assign(context, { strokeStyle, lineWidth, lineJoin: 'round' }).beginPath();
      context.setLineDash(dashes);
      for (const { x, y } of points) context.lineTo(x, y);
      if (points === ROAD) context.closePath();
      context.stroke();
    }

    function box(fillStyle: string, x: number, y: number, width: number, height: number, radius = 0): void {
      Object.assign(context, { fillStyle }).beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fill();
    }

    function drawTrack(): void {
      for (let stripe = 0; stripe < 10; stripe++)
        box(stripe % 2 ? '#2f7d55' : '#33875b', 0, 60 * stripe, SIDE, 61);
      line(ROAD, '#f3efe6', ROAD_WIDTH + 12);
      line(ROAD, '#e2504c', ROAD_WIDTH + 12, [16, 16]);
      line(ROAD, '#363b4d', ROAD_WIDTH);
      line(ROAD, '#ffffff40', 3, [14, 18]);
      const { x, y } = roadAt(0);
      for (let row = 0; row < 8; row++) box('#fff', x + 9 * (row % 2), y - 36 + 9 * row, 9, 9);
    }

    return {
      draw({ scene: { car } }) {
        drawTrack();
        Object.assign(context, {
          font: '700 40px Rubik, sans-serif',
          textAlign: 'center',
          fillStyle: '#fff',
        });
        context.fillText(t('rally:lap', { lap: Math.min(LAPS, lapsOf(car) + 1), laps: LAPS }), 300, 355);
        trail = [...trail.slice(1 - TRAIL_FRAMES), { x: car.x, y: car.y }];
        line(trail, '#ffcf5c40', 10);
        context.translate(car.x, car.y);
        context.rotate(2 * Math.PI * car.heading);
        for (const axle of [-13, 5]) box('#14161f', axle, -11, 8, 22, 2);
        box('#ffcf5c', -17, -8, 34, 16, 6);
        box('#26324d', -4, -6, 11, 12, 3);
      },
      reset() {
        trail = [];
      },
      listen({ commit }, signal) {
        // The key or the finger that was pressed last has the wheel.
        const held = new Map<string | number, -1 | 1>();
        function hold(id: string | number, wheel?: -1 | 1): void {
          if (wheel) held.set(id, wheel);
          else if (!held.delete(id)) return;
          commit([...held.values()].at(-1) ?? 0);
        }
        element.addEventListener(
          'pointerdown',
          (event) => hold(event.pointerId, locate(event).x < SIDE / 2 ? -1 : 1),
          { signal },
        );
        for (const type of ['pointerup', 'pointercancel'] as const)
          addEventListener(type, ({ pointerId }) => hold(pointerId), { signal });
        const turn = (side: string, wheel: -1 | 1) => () => {
          hold(side, wheel);
          return () => hold(side);
        };
        return { left: turn('left', -1), right: turn('right', 1), straight: () => commit(0) };
      },
    };
  },
});
