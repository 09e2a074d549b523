import { signal } from '@preact/signals-core';

/** Why the last thing asked of the workshop failed. */
export const problem = signal('');

/** Asks the dev server's workshop. A file is sent as it is, and any other body as JSON. */
export async function ask<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
  const isFile = body instanceof File;
  const response = await fetch(`/__workshop/${path}`, {
    method,
    headers:
      body === undefined ? {} : { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

export function attempt(work: () => Promise<void>): void {
  problem.value = '';
  work().catch((error: Error) => {
    problem.value = error.message;
  });
}
