import { BUTTONS } from '@hoofbeat/kit/input/actions.ts';
import type { Page } from 'playwright-core';

type Button = (typeof BUTTONS)[number];

/** Connects a gamepad to a page that has loaded. Chromium has no way to emulate one, so it takes the place of `getGamepads`. */
export async function plugIn(page: Page) {
  const pad = await page.evaluateHandle((count) => {
    const gamepad = {
      id: 'Test pad',
      index: 0,
      axes: [0, 0],
      buttons: Array.from({ length: count }, () => ({ pressed: false })),
    };
    const pad = {
      gamepad,
      isConnected: true,
      onRead() {},
      read: () => new Promise<void>((onRead) => Object.assign(pad, { onRead })),
    };
    Object.assign(navigator, {
      getGamepads() {
        pad.onRead();
        return [pad.isConnected ? gamepad : null];
      },
    });
    dispatchEvent(new Event('gamepadconnected'));
    return pad;
  }, BUTTONS.length);
  await pad.evaluate(({ read }) => read());

  return {
    /** Each is down for just one of the page's looks, and so never repeats. */
    press: (...buttons: Button[]) =>
      pad.evaluate(
        async ({ gamepad, read }, indexes) => {
          for (const index of indexes)
            for (const pressed of [true, false]) {
              gamepad.buttons[index].pressed = pressed;
              await read();
            }
        },
        buttons.map((button) => BUTTONS.indexOf(button)),
      ),
    tilt: (x: number, y: number) =>
      pad.evaluate(
        ({ gamepad, read }, axes) => {
          gamepad.axes = axes;
          return read();
        },
        [x, y],
      ),
    unplug: () =>
      pad.evaluate((pad) => {
        pad.isConnected = false;
        dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: pad.gamepad }));
      }),
  };
}

type Pad = Awaited<ReturnType<typeof plugIn>>;

/** Takes the focus to a control by the D-pad alone, trying every way from each control that it has reached. */
export async function walkTo(page: Page, pad: Pad, name: string | RegExp): Promise<void> {
  const wanted = page
    .getByRole('button', { name, exact: true })
    .or(page.getByRole('link', { name, exact: true }));
  await wanted.first().waitFor();
  const reached = await page.evaluateHandle(() => [document.activeElement as HTMLElement]);
  for (let index = 0; await reached.evaluate((all, index) => index < all.length, index); index++)
    for (const way of ['down', 'right', 'up', 'left'] as const) {
      await reached.evaluate((all, index) => all[index].focus(), index);
      await pad.press(way);
      if ((await wanted.and(page.locator(':focus')).count()) > 0) return;
      await reached.evaluate(
        (all) => all.includes(document.activeElement) || all.push(document.activeElement),
      );
    }
  throw new Error(`The D-pad does not reach ${name}`);
}
