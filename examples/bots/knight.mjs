import { createInterface } from 'node:readline';

function choose({ card, legal, timeMs, knight, pieces }) {
  // Between the stages of a campaign.
  if (card?.excess > 0) return `sell:${card.sales[0].item}`;
  if (card) return card.canRetire ? 'retire' : card.canHeal ? 'heal' : 'begin';
  if (timeMs < knight.landsMs) return undefined;
  const lowest = pieces.find(({ kind }) => kind === 'pawn')?.square ?? 36;
  const worth = (square) => {
    const [rows, columns] = [Math.abs((square >> 3) - (lowest >> 3)), Math.abs((square % 8) - (lowest % 8))];
    const kind = pieces.find((piece) => piece.square === square)?.kind;
    const gain = { pawn: 100 + square, drop: 100, skull: -1000 }[kind] ?? 0;
    // It likes to be one leap from the lowest pawn.
    return gain + (rows * columns === 2 ? 50 : -rows - columns);
  };
  return legal.map(({ square }) => square).sort((a, b) => worth(b) - worth(a))[0];
}

for await (const line of createInterface(process.stdin)) {
  const { seat, scene } = JSON.parse(line);
  console.log(JSON.stringify({ commit: choose(scene.boards?.[seat] ?? scene) }));
}
