import type { Colours } from './colours.ts';

/** `dist/games/arcade.json`: what the server knows of the arcade before it loads any game. */
export interface Manifest {
  name: string;
  /** For the pictures of shared links. */
  colours: Colours;
  games: Record<
    string,
    {
      /** In English, for the previews of shared links. */
      title: string;
      /** The game's package, from the project's folder. */
      folder: string;
      version: number;
      /** The older versions that it has. */
      frozen: number[];
      /** Of the code of each version that it has. */
      fingerprints: Record<number, string>;
    }
  >;
}
