import type { PixiSurface } from 'hoofbeat/pixi';
import { expect, test } from 'vitest';
import type { GameFeed, GameFrame } from './board-feed.ts';
import { createBoardView } from './board-view.ts';

const cues = [0, 1].map((seat) => ({ kind: 'sent', atMs: 0, seat }));
const frame = { scene: { boards: [{ pieces: [] }, { pieces: [] }] }, cues } as unknown as GameFrame;

/** What is heard when one frame is drawn with none of the page's parts around it, as in a clip. */
async function heardOn(seat: number, ownSeat: number | null): Promise<unknown[]> {
  const heard: unknown[] = [];
  const feed = { source: { seat: ownSeat }, frame, sound: (cue: unknown) => heard.push(cue) };
  const createView = () => ({ draw() {} });
  (await createBoardView(createView, {} as PixiSurface, feed as unknown as GameFeed, seat)).draw(frame);
  return heard;
}

test('the large board sounds the pawns that are sent either way, and the small one does not', async () => {
  expect(await Promise.all([heardOn(1, 1), heardOn(0, null), heardOn(0, 1)])).toEqual([cues, cues, []]);
});
