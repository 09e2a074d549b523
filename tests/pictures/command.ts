import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Scene } from '@hoofbeat/knight/rules/scene.ts';
import { columnOf, rowOf, type Square } from '@hoofbeat/knight/rules/squares.ts';
import type { SnakeScene } from '@hoofbeat/snake/rules/state.ts';
import type { WordsScene } from '@hoofbeat/words/rules/state.ts';
import sharp from 'sharp';
import { launchChromium } from '../browser/chromium.fixture.ts';
import { storeRun } from '../browser/replay.fixture.ts';
import { startServer } from '../server/server.fixture.ts';
import { HOST, photographBigScreen } from './big-screen.ts';
import { FRAME_MS, film } from './film.ts';
import { liveliestMoment } from './moment.ts';

const FOLDER = join(import.meta.dirname, '../../docs/pictures');
const BACKGROUND = '#303132';
const PICTURE = { width: 640, height: 720, fit: 'contain', background: BACKGROUND } as const;
const RECORDING = { ...PICTURE, width: 448, height: 504 };
const RUN_MS = 200_000;
/** The picture is taken this long after the liveliest moment, when its effects are in the air. */
const BLOOM_MS = 250;

const isCentral = (square: Square): boolean =>
  [columnOf(square), rowOf(square)].every((at) => at > 1 && at < 6);

const TAKES = [
  {
    game: 'knight',
    mode: 'endless',
    level: 'person',
    seed: 6,
    lengthMs: 4500,
    cues: ['fired', 'capture'],
    crowd: ({ pieces, knight: { form, square } }: Scene) =>
      form === 'knight' && isCentral(square) ? pieces.length ** 2 : 0,
  },
  {
    game: 'snake',
    mode: 'arena',
    level: 'hard',
    seed: 9,
    lengthMs: 2500,
    cues: ['eat'],
    crowd: ({ snakes }: SnakeScene) =>
      snakes.every(({ outAtMs }) => outAtMs === null) ? snakes.flatMap(({ body }) => body).length ** 2 : 0,
  },
  {
    game: 'words',
    mode: 'duel',
    level: 'normal',
    seed: 4,
    lengthMs: 2500,
    cues: ['eat'],
    crowd: ({ players }: WordsScene) => players.flatMap(({ body }) => body).length,
  },
];

mkdirSync(FOLDER, { recursive: true });
const server = await startServer();
const browser = await launchChromium([`--host-resolver-rules=MAP ${HOST} ${new URL(server.url).host}`]);
try {
  const recording: Buffer[] = [];
  for (const { game, mode, level, seed, lengthMs, ...taste } of TAKES) {
    const replay = await storeRun(server.dataDir, game, mode, { level, seed, lengthMs: RUN_MS });
    const fromMs = liveliestMoment(replay, taste) - lengthMs / 2;
    const shots = await film(browser, `${server.url}/replays/${replay.header.id}`, fromMs, lengthMs);
    await sharp(shots[Math.round((lengthMs / 2 + BLOOM_MS) / FRAME_MS)])
      .resize(PICTURE)
      .webp({ quality: 88 })
      .toFile(join(FOLDER, `${game}.webp`));
    for (const shot of shots) recording.push(await sharp(shot).resize(RECORDING).toBuffer());
  }
  const { size } = await sharp(recording, { join: { animated: true } })
    .webp({ quality: 65, delay: recording.map(() => FRAME_MS) })
    .toFile(join(FOLDER, 'play.webp'));
  await sharp(await photographBigScreen(browser, server.url))
    .resize(1280)
    .webp({ quality: 88 })
    .toFile(join(FOLDER, 'event.webp'));
  console.log(`Wrote docs/pictures. The recording has ${recording.length} frames and ${size} bytes.`);
} finally {
  await browser.close();
  await server.stop();
}
