// hoofbeat/config

/** The default export of `hoofbeat.config.ts`. Paths start from that file. */
export interface ArcadeConfig {
  name: string;
  /** Each game's folder, in the order of the home page. One that starts with no dot is looked for in `node_modules`. */
  games: string[];
  /** A square SVG or PNG picture, for the header and the tab. */
  logo?: string;
  /** As `#rrggbb`. The text and the accent must be readable on the background, which must be dark. */
  colours?: { background?: string; text?: string; accent?: string };
}

export const defineArcade = (config: ArcadeConfig): ArcadeConfig => config;
