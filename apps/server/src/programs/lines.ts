import type { Readable } from 'node:stream';

const MAX_LINE_LETTERS = 64 * 1024;

/** Gives each line without its LF or CRLF. One that is too long comes in pieces, and the last needs no end. */
export function onLines(stream: Readable, take: (line: string) => void): void {
  let rest = '';
  stream.setEncoding('utf8');
  stream.on('data', (text: string) => {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines.pop() as string;
    if (rest.length > MAX_LINE_LETTERS) [lines[lines.length], rest] = [rest, ''];
    for (const line of lines) take(line);
  });
  stream.on('end', () => rest && take(rest));
}
