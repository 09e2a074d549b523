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

export const dataOption = (): Option =>
  new Option('--data <folder>', 'where the database is kept').env('HOOFBEAT_DATA').default('./data');
