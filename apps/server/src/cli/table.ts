/** A number, a share, a time, or a number with its margin. */
const FIGURE = /^[-+]?[\d.:]+%?( ± [\d.]+)?$/;

/** Rows as lines of text under their keys. Columns of figures line up on the right, and a missing cell is blank. */
export function formatTable(rows: Record<string, unknown>[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))].map((heading) => {
    const cells = rows.map((row) => String(row[heading] ?? ''));
    const width = Math.max(heading.length, ...cells.map(({ length }) => length));
    const hasFigures = cells.every((cell) => cell === '' || FIGURE.test(cell));
    return [heading, ...cells].map((cell) => (hasFigures ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lineAt = (index: number): string => columns.map((cells) => cells[index]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, index) => lineAt(index).trimEnd()).join('\n');
}
