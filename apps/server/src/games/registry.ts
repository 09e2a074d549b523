import type { HostedGame } from './hosted.ts';

export const hostedGames: readonly HostedGame[] = [];
