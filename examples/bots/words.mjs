import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const WORDS = readFileSync(new URL('words.txt', import.meta.url), 'utf8').match(/\S+/g);

function worth(word, { players, rocks, fruit }, { body, heading }) {
  const solid = new Set([...rocks, ...players.flatMap((player) => player.body)]);
  let [x, y, eaten] = [body[0] % 16, body[0] >> 4, 0];
  for (const [step, letter] of [...word].entries()) {
    const turn = 'urdl'.indexOf(letter);
    if (turn >= 0 && turn !== (heading + 2) % 4) heading = turn;
    [x, y] = [x + [0, 1, 0, -1][heading], y + [-1, 0, 1, 0][heading]];
    if (Math.min(x, y, 15 - x, 15 - y) < 0 || solid.has(y * 16 + x)) return -100 + step;
    solid.add(y * 16 + x);
    if (fruit.includes(y * 16 + x)) eaten++;
  }
  // It likes the middle.
  return 20 * eaten - Math.abs(x - 7.5) - Math.abs(y - 7.5);
}

for await (const line of createInterface(process.stdin)) {
  const { seat, scene } = JSON.parse(line);
  const unused = WORDS.filter((word) => !scene.plays.some((play) => play.word === word));
  const worths = unused.map((word) => worth(word, scene, scene.players[seat]));
  console.log(JSON.stringify({ commit: unused[worths.indexOf(Math.max(...worths))] }));
}
