import type { HostedGame } from './hosted.ts';
import { hostedSnake } from './snake.ts';

export const hostedGames: readonly HostedGame[] = [hostedSnake];
