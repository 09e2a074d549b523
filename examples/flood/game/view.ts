import { columnOf, rowOf } from 'hoofbeat/rules';
import { defineView, domSurface } from 'hoofbeat/view';
import game, { floodOf, SIZE } from './game.ts';
import './view.css';

const PALETTE = ['#ff7a8a', '#ffcf5c', '#5fd6a4', '#58aef5', '#c9a2ff'];

export default defineView({
  game,
  size: { width: 400, height: 470 },
  surface: domSurface,
  createView({ element }, feed) {
    element.className = 'flood';
    const add = (tag: string): HTMLElement => element.appendChild(document.createElement(tag));
    const tiles = Array.from({ length: SIZE * SIZE }, () => add('i'));
    const keys = PALETTE.map((background, colour) => {
      const key = add(feed.source.input ? 'button' : 'b');
      key.textContent = String(colour + 1);
      key.style.background = background;
      return key;
    });
    return {
      draw({ scene: { cells } }) {
        const flood = floodOf(cells);
        for (const [cell, tile] of tiles.entries()) {
          tile.style.background = PALETTE[cells[cell] ?? 0] ?? '';
          tile.classList.toggle('flooded', flood.has(cell));
          tile.style.transitionDelay = `${12 * (columnOf(cell, SIZE) + rowOf(cell, SIZE))}ms`;
        }
      },
      listen({ commit }, signal) {
        for (const [colour, key] of keys.entries())
          key.addEventListener('click', () => commit(colour), { signal });
        return Object.fromEntries(keys.map((_, colour) => [`Digit${colour + 1}`, () => commit(colour)]));
      },
    };
  },
});
