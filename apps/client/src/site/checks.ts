import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { post } from './api.ts';

/** Asks the server's check about a commit, outside any room. */
export const checkCommit = (
  { game, version, mode, options }: Header,
  commit: unknown,
): Promise<{ refusal: Refusal | null; suggestions?: string[] }> =>
  post('checks', { game, version, mode, options, commit });

export const suggestFor = async (header: Header, commit: unknown): Promise<string[]> =>
  (await checkCommit(header, commit)).suggestions ?? [];
