/** What starts each game's clock. */
export const FIRST_KEYS = { snake: ['ArrowUp'], knight: ['ArrowLeft', 'ArrowRight', 'Enter'], words: [] };

/** It runs in the page, and ends the run whatever the game is doing. */
export function resign(): void {
  // Preact keeps a rendered tree under `__k`.
  const nodes = [Reflect.get(document.body, '__k')];
  for (const node of nodes) nodes.push(...(node?.__k ?? []));
  nodes.find((node) => node?.props?.room).props.room.resign();
}
