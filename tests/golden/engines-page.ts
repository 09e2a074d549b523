// Runs in the browser, and reports to engines.ts.
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { fingerprint } from './fingerprint.ts';

const games = Object.values(
  import.meta.glob<Game>('../../dist/games/*/*/game.js', { eager: true, import: 'default' }),
);

function play(file: number[]): number | string {
  try {
    const replay = readReplay(Uint8Array.from(file));
    const { game: name, version } = replay.header;
    const game = games.find((game) => game.name === name && game.rules.version === version);
    return game ? fingerprint(game, replay) : 'no such rules';
  } catch (error) {
    return String(error);
  }
}

const files: number[][] = await (await fetch('files')).json();
await fetch('report', { method: 'POST', body: JSON.stringify(files.map(play)) });
