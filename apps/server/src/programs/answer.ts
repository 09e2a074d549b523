const SHOWN_LETTERS = 80;

export const excerptOf = (text: string): string =>
  text.length > SHOWN_LETTERS ? `${text.slice(0, SHOWN_LETTERS)}...` : text;

/** A line of a program's standard output: its commit, if any, or why the line is no answer. */
export function readAnswer(line: string): { commit: unknown } | { fault: string } {
  let answer: unknown;
  try {
    // This also drops a byte order mark.
    answer = JSON.parse(line.trim());
  } catch {
    if (line.includes('\0')) return { fault: 'is not UTF-8' };
    return {
      fault: /^\s*\{\s*'?commit/.test(line) ? 'is not JSON, which needs "double quotes"' : 'is not JSON',
    };
  }
  if (typeof answer !== 'object' || answer === null || Array.isArray(answer))
    return { fault: 'is not a JSON object' };
  // On the socket null resigns, which is not what a program means by None.
  if ('commit' in answer) return { commit: answer.commit ?? undefined };
  return Object.keys(answer).length === 0 ? { commit: undefined } : { fault: 'has no "commit"' };
}
