import type { HostedGame } from './hosted.ts';
import { hostedKnight } from './knight.ts';
import { hostedSnake } from './snake.ts';
import { hostedWords } from './words.ts';

export const hostedGames: readonly HostedGame[] = [hostedKnight, hostedSnake, hostedWords];
