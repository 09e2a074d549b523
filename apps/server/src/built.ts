import { fileURLToPath } from 'node:url';

/** A file in `dist/`. All of the server's built files lie directly in `dist/server/`. */
export const builtFile = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
