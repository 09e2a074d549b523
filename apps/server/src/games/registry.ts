import type { HostedGame } from './hosted.ts';
import { hostedSnake } from './snake.ts';
import { hostedWords } from './words.ts';

export const hostedGames: readonly HostedGame[] = [hostedSnake, hostedWords];
