import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NewRoom } from '@hoofbeat/shared/protocol/api.ts';
import { Down, decodeDownFrame, encodeFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { LANGUAGES } from '@hoofbeat/words/rules/spelling.ts';
import type { WordsScene } from '@hoofbeat/words/rules/state.ts';
import { botRun } from '../../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../../apps/server/src/games/find.ts';
import type { HostedGame } from '../../../apps/server/src/games/hosted.ts';
import { BOTS_ARRIVE_WITHIN_MS, keepBotsPlaying } from '../load/bots.ts';
import { postJson } from '../load/contender.ts';
import { ON_ANY_CORE } from '../load/cores.ts';
import { enter, hoofbeat, startHoofbeat } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { disqualify, printTable, type Row, spreadOf } from '../report.ts';

const WORDS = 300;
const USUAL_ROOMS = 10;
const PING_EVERY_MS = 25;

/** In a room the AI takes as long as a typist on purpose, so its thinking is timed apart. */
async function timeThinking(language: string, seed: number): Promise<Row> {
  const timesMs: number[] = [];
  const timed: HostedGame = {
    ...gameNamed('words'),
    async createBot(setup, seat) {
      const bot = await gameNamed('words').createBot(setup, seat);
      let lastTurn = -1;
      const decide = (scene: WordsScene, botMs: number): unknown => {
        const startMs = performance.now();
        const word = bot.decide(scene, botMs);
        if (scene.mover !== seat.seat || scene.phase !== 'typing' || scene.turn === lastTurn) return word;
        lastTurn = scene.turn;
        timesMs.push(performance.now() - startMs);
        return word;
      };
      return { ...bot, decide };
    },
  };
  for (let run = 0; timesMs.length < WORDS; run++)
    await botRun(timed, { mode: 'duel', level: 'hard', options: { language } }, seed + run, 600_000);
  return { Language: language, Words: timesMs.length, ...spreadOf(timesMs) };
}

/** Pings a snake room from the first AI room on, so that loading the dictionaries counts too. */
async function timeBystander(aiRooms: number, seconds: number): Promise<Row> {
  const server = await startHoofbeat({ pinning: ON_ANY_CORE });
  const token = await hoofbeat.makeGuest(server.url);
  const { id } = await postJson<NewRoom>(
    `${server.url}/api/rooms`,
    { game: 'snake', mode: 'classic' },
    { authorization: `Bearer ${token}` },
  );
  const { socket } = await enter(server.url, id, token);
  const players = keepBotsPlaying(
    server.url,
    { game: 'words', mode: 'versus-ai', level: 'hard' },
    aiRooms,
    'normal',
  );
  const timesMs: number[] = [];
  for (
    const endMs = performance.now() + BOTS_ARRIVE_WITHIN_MS + seconds * 1000;
    performance.now() < endMs;
    await sleep(PING_EVERY_MS)
  ) {
    const sentAtMs = performance.now();
    socket.send(encodeFrame([Up.ping, Math.floor(sentAtMs)]));
    while (decodeDownFrame((await once(socket, 'message'))[0])[0] !== Down.pong);
    timesMs.push(performance.now() - sentAtMs);
  }
  if (players.seen.failures.length > 0) disqualify(`a room failed: ${players.seen.failures[0]}`);
  players.dismiss();
  await server.kill();
  return { 'Rooms against the hard AI': aiRooms, Pings: timesMs.length, ...spreadOf(timesMs) };
}

export async function run({ seed, scales, seconds }: Plan): Promise<void> {
  const thinking: Row[] = [];
  for (const language of LANGUAGES) thinking.push(await timeThinking(language, seed));
  printTable("The hard AI's word (target: under 50 ms)", thinking);
  const pings: Row[] = [];
  for (const scale of [0, ...scales]) pings.push(await timeBystander(USUAL_ROOMS * scale, seconds / 3));
  printTable('Round trip in another room meanwhile', pings);
}
