/** What stands for an id that has no text: `time-trial` reads "Time trial". */
export const plainName = (id: string): string =>
  id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
