import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

/** With a last slash, so that paths resolve under it. */
export function httpUrl(text: string): URL {
  const url = URL.parse(text.trim().replace(/\/*$/, '/'));
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash && !url.username) return url;
  throw new InvalidArgumentError('It must be an address such as https://example.org/arcade.');
}

/** An empty host would listen on every address, and an empty folder would be the current one. */
export function filledIn(text: string): string {
  if (text.trim() !== '') return text.trim();
  throw new InvalidArgumentError('It cannot be empty.');
}

export function addressList(text: string): string {
  const entries = text.split(',').map((entry) => entry.trim());
  if (entries.every((entry) => isIP(entry.replace(/\/\d+$/, '')))) return entries.join();
  throw new InvalidArgumentError('It must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
}

/** For a flag that may be given several times. */
export function namedValues(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text.trim()) ?? [];
  if (name !== undefined && value !== undefined) return { ...earlier, [name]: value };
  throw new InvalidArgumentError('It must be a name and a value, such as language=en.');
}

export const choicesOption = (): Option =>
  new Option('--option <name=value>', "one of the mode's options; may be repeated").argParser(namedValues);

export const timeoutOption = (defaultMs: number): Option =>
  new Option('--timeout <ms>', 'how long a program may take over one answer')
    .argParser(wholeNumber(1, 600_000))
    .default(defaultMs);

/** Adds to the origins of the flag's earlier uses. */
export function originList(text: string, earlier: string[] = []): string[] {
  const entries = text.split(/[\s,]+/).filter(Boolean);
  return [...new Set([...earlier, ...entries.map(framingOrigin)])];
}

function framingOrigin(text: string): string {
  const refuse = (cause: string): never => {
    throw new InvalidArgumentError(`"${text}" ${cause}.`);
  };
  if (text.includes('*')) return refuse('has a wildcard. Name each site, such as https://example.org');
  const url = URL.parse(text.replace(/\/+$/, ''));
  if (!url || !/^https?:$/.test(url.protocol))
    return refuse('is not an origin such as https://example.org or http://localhost:3000');
  if (url.href !== `${url.origin}/`)
    return refuse(`is more than an origin. To allow that whole site, write ${url.origin}`);
  // A content security policy can name no other host, not even an IPv6 address.
  if (!/^[a-z\d.-]+$/.test(url.hostname))
    return refuse('needs an IPv4 address, or a host name of letters, digits, hyphens and dots');
  return url.origin;
}

/** After any sub-path. An event's big screen and a replay's race go on past their id. */
const PAGE = /(?:\/embed)?\/(?:rooms|events|replays|players)\/([^/]+)(?:\/screen|\/race)?\/*$/;

/** Takes an id, or the address of its page. */
export function idIn(typed: string): string {
  const path = URL.parse(typed.trim())?.pathname ?? typed.trim();
  return (PAGE.exec(path)?.[1] ?? path.split('/').findLast(Boolean) ?? '').toLowerCase();
}

/** The arcade that a page's address is on. Undefined for a bare id. */
export function serverIn(typed: string): URL | undefined {
  const page = URL.parse(typed.trim());
  if (!page || !/^https?:$/.test(page.protocol) || !PAGE.test(page.pathname)) return undefined;
  return httpUrl(page.origin + page.pathname.replace(PAGE, ''));
}

export const portOption = (): Option =>
  new Option('--port <number>', 'the port, or 0 for any free one')
    .env('PORT')
    .argParser(wholeNumber(0, 65_535))
    .default(8080);

export const hostOption = (): Option =>
  new Option('--host <address>', 'the address to listen on')
    .env('HOST')
    .argParser(filledIn)
    .default('127.0.0.1');

export const dataOption = (): Option =>
  new Option('--data <folder>', 'where the database is kept')
    .env('HOOFBEAT_DATA')
    .argParser(filledIn)
    .default('./data');

/** It has no parser, whose complaint would repeat a password. */
export const databaseUrlOption = (): Option =>
  new Option('--database-url <url>', 'a PostgreSQL database, for several nodes').env('DATABASE_URL');

export function plainOrigin(text: string): URL {
  const url = URL.parse(text.trim());
  if (url?.protocol === 'http:' && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError('It must be an address such as http://10.0.0.5:8080.');
}
