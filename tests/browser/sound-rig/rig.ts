// Runs in a blank page: bots play a game, and a part of the run is mixed as a clip's sound is.
import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import type { Music } from '@hoofbeat/kit/sound/music/music.ts';
import { recordSoundtrack } from '@hoofbeat/kit/sound/soundtrack.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { seededRun, withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { below, seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { Preset } from '@hoofbeat/shared/engine/rules.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { resultOf, startTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import { localSource } from '../../../apps/client/src/board/local-source.ts';
import { loudnessOf, peakOf } from '../../arcade/loudness.fixture.ts';

export { MAX_VOICES, Mixer } from '@hoofbeat/kit/sound/mixer.ts';

const FRAME_MS = 1000 / 30;
const GAMES = import.meta.glob('/packages/*/game.ts', { import: 'default' });
const MUSIC = import.meta.glob('/packages/*/{music,music/index}.ts', { import: 'default' });
const BANKS = import.meta.glob('/packages/*/sounds.json', { import: 'default' });

export interface Take {
  game: string;
  mode: string;
  /** Without one, nobody moves. */
  level?: string;
  seed?: number;
  preset?: Preset;
  /** The mix begins at this time or, given a text, where the scene's JSON first has it. */
  from?: number | string;
  lengthMs: number;
  without?: 'music' | 'effects';
  /** The one kind of cue that is heard. */
  onlyCue?: string;
  /** The board pauses this far into the mix. */
  pausesAtMs?: number;
}

export async function mix(take: Take): Promise<AudioBuffer> {
  const { mode, level, seed = 1, preset, from = 0, lengthMs, without, pausesAtMs = Infinity } = take;
  const load = <Part>(parts: Record<string, () => Promise<unknown>>) =>
    Object.entries(parts).find(([path]) => path.includes(`/${take.game}/`))[1]() as Promise<Part>;
  const [game, music, bank] = await Promise.all([load<Game>(GAMES), load<Music>(MUSIC), load<Bank>(BANKS)]);
  const { header, secret } = seededRun(game, mode, seed);
  const timeline = startTimeline(withPreset(game, preset).rules, header, saltsFrom(secret));
  const bots = level ? [await game.createBot(header, { seat: 0, level, random: seedRandom(seed) })] : [];
  const source = localSource({ header, timeline, bots });
  const hasBegun = ({ timeMs, scene }): boolean =>
    typeof from === 'number' ? timeMs >= from : JSON.stringify(scene).includes(from);
  while (!hasBegun(source.next(100)))
    if (resultOf(timeline)) throw new Error(`The run ended before ${from}.`);

  // The hall is made of noise, which left to chance moves a second's loudness by up to 3 LU.
  const chance = seedRandom(seed);
  Math.random = () => below(chance, 2 ** 24) / 2 ** 24;
  const soundtrack = recordSoundtrack({
    bank,
    music: without === 'music' ? undefined : music,
    source,
    lengthMs,
  });
  for (let atMs = 0; atMs < lengthMs; atMs += FRAME_MS) {
    const frame = source.next(atMs < pausesAtMs ? FRAME_MS : 0);
    soundtrack.follow(frame, atMs);
    // A view would spread a cascade out. Here all of it sounds at once, which is the worst case.
    if (without !== 'effects')
      for (const cue of frame.cues) if (cue.kind === (take.onlyCue ?? cue.kind)) soundtrack.hear(cue, atMs);
  }
  return soundtrack.render();
}

/** The highest sample, and the loudness in LUFS of each window. */
export async function measure(take: Take, windowMs: number): Promise<{ peak: number; levels: number[] }> {
  const buffer = await mix(take);
  const channels = [0, 1].map((channel) => buffer.getChannelData(channel));
  return {
    peak: Math.max(...channels.map(peakOf)),
    levels: loudnessOf(channels, buffer.sampleRate, windowMs),
  };
}
