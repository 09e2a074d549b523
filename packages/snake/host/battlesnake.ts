import type { Program, ProgramTerms } from 'hoofbeat/host';
import { Direction } from 'hoofbeat/rules';
import type { SnakeScene } from '../rules/state.ts';
import { type RequestContext, requestOf } from './battlesnake-request.ts';

/** For all but `/move`. */
const OTHER_CALLS_MS = 5000;
/** Of a step in a room, what it takes to notice the step and to play the answer. */
const MARGIN_MS = 20;
const MAX_ANSWER_BYTES = 64 * 1024;
/** A failed move goes straight on, as in Battlesnake. With this many in a row, the snake resigns. */
const MAX_FAILED_MOVES = 3;

/** A Battlesnake server as a program. */
export async function reachBattlesnake(url: string, terms: ProgramTerms): Promise<Program<SnakeScene>> {
  const info = await call(url, '', OTHER_CALLS_MS);
  if (String(fieldOf(info, 'apiversion')) !== '1')
    throw new Error('is not a Battlesnake: its answer to GET / has no "apiversion": "1".');
  let run: Omit<RequestContext, 'timeoutMs'>;
  let failedMoves = 0;

  function post(path: string, scene: SnakeScene, limitMs: number): Promise<string> {
    const stepMs = scene.nextStepAtMs - scene.steppedAtMs;
    const timeoutMs = Math.min(terms.timeoutMs, terms.isLive ? stepMs - MARGIN_MS : Infinity);
    return call(url, path, limitMs, requestOf(scene, { ...run, timeoutMs }));
  }

  async function notify(path: string, scene: SnakeScene): Promise<void> {
    await post(path, scene, OTHER_CALLS_MS).catch(({ message }) => terms.warn(path, message));
  }

  async function askMove(scene: SnakeScene): Promise<Direction | undefined> {
    const askedAtMs = performance.now();
    try {
      const direction = directionIn(await post('move', scene, terms.timeoutMs));
      failedMoves = 0;
      return direction;
    } catch (error) {
      if (++failedMoves === MAX_FAILED_MOVES) throw error;
      terms.warn('move', `${(error as Error).message} The snake goes straight on.`);
      return undefined;
    } finally {
      run.turn++;
      run.latencyMs = Math.round(performance.now() - askedAtMs);
    }
  }

  return {
    start({ header, seat, scene }) {
      run = { header, seat, turn: 0, latencyMs: 0 };
      return notify('start', scene);
    },
    async ask({ seat, scene }) {
      const first = scene.waiting ? scene.snakes[seat]?.heading : undefined;
      return (await askMove(scene)) ?? first;
    },
    end: async (scene) => (scene && run ? notify('end', scene) : undefined),
  };
}

function directionIn(answer: string): Direction {
  const move = String(fieldOf(answer, 'move'));
  if (Object.hasOwn(Direction, move)) return Direction[move as keyof typeof Direction];
  throw new Error(
    `answered POST /move with no "move" of up, down, left or right: ${answer.trim().slice(0, 80)}.`,
  );
}

function fieldOf(json: string, name: string): unknown {
  try {
    return JSON.parse(json)[name];
  } catch {
    return undefined;
  }
}

/** Gives the text of the answer. With a body it is a POST. */
async function call(base: string, path: string, limitMs: number, body?: object): Promise<string> {
  const url = new URL(base);
  if (path) url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  const method = body ? 'POST' : 'GET';
  const signal = AbortSignal.timeout(limitMs);
  try {
    const response = await fetch(url, {
      method,
      signal,
      redirect: 'manual',
      ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    });
    const text = await textOf(response);
    if (response.ok) return text;
    throw new Error(`its status was ${response.status}`);
  } catch (error) {
    const { message, cause } = error as Error & { cause?: { code?: string; message?: string } };
    const why = signal.aborted
      ? `no answer within ${limitMs} ms`
      : (cause?.code ?? cause?.message ?? message);
    throw new Error(`failed at ${method} /${path}: ${why}.`);
  }
}

async function textOf({ body }: Response): Promise<string> {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let text = '';
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length <= MAX_ANSWER_BYTES) continue;
    await reader?.cancel();
    throw new Error(`its answer is over ${MAX_ANSWER_BYTES} bytes`);
  }
  return text;
}
