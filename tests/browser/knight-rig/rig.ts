// The real Knight board on the real rules, with no server and with frames that come only when asked for.

import { createKnightBot } from '@hoofbeat/knight/bot/bot.ts';
import knight, { boardRules } from '@hoofbeat/knight/game.ts';
import replayParts from '@hoofbeat/knight/replay.tsx';
import type { Commit } from '@hoofbeat/knight/rules/commit.ts';
import type { ItemId } from '@hoofbeat/knight/rules/item-ids.ts';
import type { Scene } from '@hoofbeat/knight/rules/scene.ts';
import type { State } from '@hoofbeat/knight/rules/state.ts';
import type { VersusState } from '@hoofbeat/knight/rules/versus/state.ts';
import { grant, place, placeKnight } from '@hoofbeat/knight/scenes/arrange.ts';
import { startScenario } from '@hoofbeat/knight/scenes/playback.ts';
import { readPosition } from '@hoofbeat/knight/scenes/position.ts';
import type { Scenario } from '@hoofbeat/knight/scenes/templates.ts';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import type { Bot } from '@hoofbeat/shared/engine/game.ts';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { resultOf, startTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import { h, render } from 'preact';
import '../../../apps/client/src/site/theme.css';
import '../../../apps/client/src/shell/site.css';
import 'virtual:arcade/colours.css';
import { createFeed } from '@hoofbeat/kit/board/feed.ts';
import type { Ghost, Source } from '@hoofbeat/kit/board/source.ts';
import { throwDebris } from '@hoofbeat/kit/effects/debris.ts';
import { launch } from '@hoofbeat/kit/effects/shards.ts';
import { Effects } from '@hoofbeat/kit/pixi/effects.ts';
import type { PixiSurface } from '@hoofbeat/kit/pixi/surface.ts';
import { Board } from '../../../apps/client/src/board/board.tsx';
import { localSource } from '../../../apps/client/src/board/local-source.ts';
import { loadGame } from '../../../apps/client/src/games/registry.ts';
import { chooseLanguage, startTexts } from '../../../apps/client/src/i18n/texts.ts';
import { watchCover } from './cover.ts';

export interface Staging {
  seed: number;
  mode?: string;
  options?: Record<string, string>;
  /** The bot that plays. Without one, the page's controls do. */
  level?: string;
  /** The bot makes no move after this time. */
  leavesMs?: number;
  items?: readonly ItemId[];
  /** Runs the rules with no board at all. */
  unseen?: boolean;
}

const main = document.querySelector('main') as HTMLElement;
const texts = startTexts();

/** Drawing is most of a frame's cost without a GPU, so the calls reach it only when the picture is wanted. */
let rasterises = true;
for (const name of ['drawElements', 'clear'] as const) {
  const call = WebGL2RenderingContext.prototype[name] as (...values: number[]) => void;
  WebGL2RenderingContext.prototype[name] = function (...values: number[]) {
    if (rasterises) call.apply(this, values);
  };
}

const { advance } = Effects.prototype;
Effects.prototype.advance = function (realMs) {
  advance.call(this, realMs);
  const missing = rig.leastShards - this.shards.count;
  const at = { x: 40 + 180 * Math.random(), y: 40 + 170 * Math.random() };
  // Past `shatter`, which would thin them out, and the run's own effects with them.
  if (missing > 0) for (const start of throwDebris(at, { count: missing })) launch(this.shards, start);
  rig.shards = this.shards.count;
};

/** The bot that advises a test, and how long it has looked on. */
let adviser: { bot: Bot<Commit, Scene>; botMs: number };

const rig = {
  /** Debris is topped up to this number on every frame. */
  leastShards: 0,
  /** The shards of the latest frame. */
  shards: 0,
  /** How many cues the source has given, and how many the view has shown. */
  cues: { given: 0, shown: 0 },
  feed: undefined as unknown as ReturnType<typeof createFeed>,
  state: undefined as unknown as State,
  result: (): unknown => undefined,

  chooseLanguage,

  /** From now on the board is painted only when the answer is called. */
  watchCover: () =>
    watchCover(
      () => rig.feed.frame.scene as Scene,
      () => rig.feed.pull(0),
    ),

  /** Lets the browser get on with its own work. */
  idle: (): Promise<void> => new Promise((resolve) => setTimeout(resolve)),

  async show(source: Source, unseen = false): Promise<void> {
    await texts;
    const client = await loadGame('knight');
    const cues = { given: 0, shown: 0 };
    const feed = createFeed(source);
    Object.assign(rig, { feed, cues, shards: 0 });
    feed.onFrame((frame) => {
      cues.given += frame.cues.length;
    });
    Object.defineProperty(feed, 'sound', { get: () => () => cues.shown++, set() {} });
    render(null, main);
    if (unseen) return;
    render(h(Board, { client, feed, notices: null }), main);
    while (document.querySelector('.screen[aria-busy="true"]')) await rig.idle();
  },

  async start({
    seed,
    mode = 'endless',
    options,
    level,
    leavesMs = Infinity,
    items = [],
    unseen,
  }: Staging): Promise<void> {
    const { header, secret } = seededRun(knight, mode, seed, { options });
    const timeline = startTimeline(knight.rules, header, saltsFrom(secret));
    rig.state = timeline.state as State;
    rig.result = () => resultOf(timeline) && { ...resultOf(timeline), digest: digest(timeline.state) };
    for (const id of items) grant(rig.state, id);
    const bot = level && createKnightBot({ seat: 0, level, random: seedRandom(seed) });
    const bots = bot
      ? [
          {
            ...bot,
            decide: (scene: Scene, botMs: number) =>
              botMs < leavesMs ? bot.decide(scene, botMs) : undefined,
          },
        ]
      : [];
    adviser = { bot: createKnightBot({ seat: 0, level: 'fast', random: seedRandom(seed) }), botMs: 0 };
    await rig.show(localSource({ header, timeline, bots }), unseen);
  },

  /** Shows a scene of the lab from its start. */
  async showScenario(scenario: Scenario): Promise<void> {
    const { state, playTo } = startScenario(scenario);
    let takeMs = 0;
    rig.state = state;
    await rig.show({
      header: seededRun(knight, 'endless', 1).header,
      seat: 0,
      scores: () => [],
      next(elapsedMs) {
        takeMs += elapsedMs;
        const cues = playTo(Math.round(takeMs));
        return { scene: boardRules.scene(state), timeMs: state.timeMs, elapsedMs, cues, jumped: false };
      },
    });
  },

  /** Shows the board anew, with a ghost that stands on this square. */
  async addGhost(square: number): Promise<void> {
    const scene = rig.feed.frame.scene as Scene;
    const ghost: Ghost = {
      async show(surface) {
        const draw = await replayParts.race.createGhost(surface as PixiSurface);
        return () => draw({ ...scene, knight: { ...scene.knight, from: square, to: square } });
      },
      Gap: () => null,
    };
    await rig.show(Object.assign(rig.feed.source as Source, { ghost }));
    await rig.frame(0, true);
  },

  /** Plays one frame, with the DOM updates that it leads to. */
  async frame(elapsedMs: number, isSeen = false): Promise<void> {
    rasterises = isSeen;
    rig.feed.pull(elapsedMs);
    rasterises = true;
    await Promise.resolve();
  },

  /** Plays until a fast bot would commit, and gives that for the test to do by the page's controls. Once `isDone`, it gives none. */
  async advice(isDone: (scene: Scene) => boolean): Promise<{ commit: Commit | undefined; scene: Scene }> {
    for (;;) {
      await rig.frame(adviser.bot.everyMs);
      adviser.botMs += adviser.bot.everyMs;
      const scene = rig.feed.frame.scene as Scene;
      if (scene.ending || isDone(scene)) return { commit: undefined, scene };
      const commit = adviser.bot.decide(scene, adviser.botMs);
      if (commit !== undefined) return { commit, scene };
    }
  },

  /** Empties the board for a position in the lab's notation, with a beat every second and no spawns. */
  async arrange(board: string, drops: ItemId[] = []): Promise<void> {
    const whole = rig.state as State | VersusState;
    const state = 'sides' in whole ? whole.sides[0].board : whole;
    state.phase = 'playing';
    Object.assign(state.director, { spawns: [], lengthBeats: 1000, beatMs: 1000 });
    state.beat.nextMs = state.timeMs + 1000;
    for (const { kind, square, traits } of readPosition(board)) {
      if (kind === 'knight') placeKnight(state, square);
      else place(state, kind, square, { ...traits, item: kind === 'drop' ? drops.shift() : null });
    }
    await rig.play(0);
  },

  /** Clears the stage with this number, by the ordinary rules, and so opens its card. */
  async clearStage(stage: number, changes: Partial<State> = {}): Promise<void> {
    Object.assign(rig.state, { phase: 'playing' }, changes);
    Object.assign(rig.state.director, { chunk: 3 * stage, spawns: [], beat: 1000 });
    await rig.play(10_000, 10, () => rig.state.phase === 'card');
  },

  /** Jumps to the scene that is shown, as a seek would, and lets only the effects' clock run on. */
  async freezeAfterSeek(durationMs: number): Promise<void> {
    const { feed } = rig;
    const still = { ...feed.frame, cues: [] };
    Object.assign(feed.source, {
      next: (elapsedMs: number) => ({ ...still, elapsedMs, jumped: elapsedMs === 0 }),
    });
    await rig.frame(0);
    await rig.frame(durationMs);
  },

  /** Plays frames for a time, or until `isDone`. */
  async play(durationMs: number, framesPerSecond = 60, isDone = () => false): Promise<void> {
    const frameMs = 1000 / framesPerSecond;
    for (let playedMs = 0; playedMs < durationMs && !isDone(); playedMs += frameMs) await rig.frame(frameMs);
    await rig.frame(0, true);
  },
};

declare global {
  interface Window {
    rig: typeof rig;
  }
}
window.rig = rig;
