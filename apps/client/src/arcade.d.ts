// The builder writes these modules from the arcade's config. Each part is fetched when it is asked for.
type Parts<Part> = ReadonlyMap<string, () => Promise<{ default: Part }>>;

declare module 'virtual:arcade' {
  export const name: string;
  export const logo: string;
  export const hasLab: boolean;
}

// By game.
declare module 'virtual:arcade/view' {
  const parts: Parts<import('@hoofbeat/kit/board/view.ts').ViewDefinition>;
  export default parts;
}
declare module 'virtual:arcade/replay' {
  const parts: Parts<import('@hoofbeat/kit/board/replay-parts.ts').ReplayParts>;
  export default parts;
}
declare module 'virtual:arcade/progress' {
  const parts: Parts<import('@hoofbeat/kit/board/progress-parts.ts').ProgressParts>;
  export default parts;
}
declare module 'virtual:arcade/lab' {
  const parts: Parts<import('@hoofbeat/kit/board/exhibit.ts').Catalogue>;
  export default parts;
}
declare module 'virtual:arcade/sounds' {
  const parts: Parts<import('@hoofbeat/kit/sound/bank.ts').Bank>;
  export default parts;
}
declare module 'virtual:arcade/music' {
  const parts: Parts<import('@hoofbeat/kit/sound/music/music.ts').Music>;
  export default parts;
}

// By `GAME/VERSION`.
declare module 'virtual:arcade/frozen' {
  const parts: Parts<import('@hoofbeat/shared/engine/game.ts').Game>;
  export default parts;
}
declare module 'virtual:arcade/adapters' {
  const parts: Parts<import('@hoofbeat/kit/board/adapter.ts').Adapter>;
  export default parts;
}

// By `GROUP/NAMESPACE/OWNER/LANGUAGE`, where a group is a game, its progress or one of the site's folders.
declare module 'virtual:arcade/english' {
  const parts: Parts<import('i18next').ResourceKey>;
  export default parts;
}
declare module 'virtual:arcade/translations' {
  const parts: Parts<import('i18next').ResourceKey>;
  export default parts;
}
declare module 'virtual:arcade/colours.css';
