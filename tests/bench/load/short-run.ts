import { findProp } from '../../browser/props.fixture.ts';

/** What starts each game's clock. */
export const FIRST_KEYS = { snake: ['ArrowUp'], knight: ['ArrowLeft', 'ArrowRight', 'Enter'], words: [] };

/** Ends the run on a page of either driver, whatever the game is doing. */
export async function resign(page): Promise<void> {
  const room = await page.evaluateHandle(findProp, 'room');
  await room.evaluate((room) => room.resign());
  await room.dispose();
}
