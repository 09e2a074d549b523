import { readStored, unlessBlocked, writeStored } from '@hoofbeat/kit/browser/stored.ts';
import { login } from '../site/api.ts';
import { fetchPlayer } from '../site/player.ts';
import { pagePath, sitePath } from '../site/urls.ts';

// Arcades under several paths of an origin share its storage, and those on several ports of a host its cookies.
const KEY = `token:${sitePath()}`;
const COOKIE = `hoofbeat-embed${location.port}`;
/** The longest that browsers keep a cookie. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const readToken = (): string | undefined =>
  readStored(KEY) ?? unlessBlocked(() => document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1]);

/** Some browsers leave a frame only storage, and others only a cookie that is partitioned by the site around it. */
function writeToken(token: string): void {
  writeStored(KEY, token);
  unlessBlocked(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: The oldest supported browsers have no Cookie Store.
    document.cookie = `${COOKIE}=${token}; Path=${pagePath()}; Max-Age=${COOKIE_SECONDS}; SameSite=None; Secure; Partitioned`;
  });
}

/** Where the server's cookie does not come back, the page keeps the token, at the least until it closes. */
export function keepTokenInPage(): void {
  let held = readToken();
  if (held) writeToken(held);
  // Another frame of the same page may make the player meanwhile.
  login.token = () => held ?? readToken();
  login.keep = async (token) => {
    if (await fetchPlayer()) return;
    held = token;
    writeToken(token);
  };
}
