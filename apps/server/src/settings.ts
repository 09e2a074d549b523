export interface Settings {
  port: number;
  host: string;
  data: string;
  /** With it, the process is one of several nodes, and has no data folder. */
  databaseUrl?: string;
  /** Where the other nodes reach this one, if it cannot tell. */
  nodeUrl?: URL;
  /** Where people reach the server, if a proxy stands before it. */
  publicUrl?: URL;
  /** The addresses of proxies whose forwarded headers are believed. */
  trustProxy?: string;
  /** The origins whose pages may frame those under `/embed/`. */
  allowOrigin?: string[];
  /** Lets its bearer read `/metrics` from anywhere. */
  metricsToken?: string;
  roomsPerAddress: number;
  maxRooms: number;
  logLevel: string;
}

/** The path that all pages lie under, with its last slash. */
export const basePathOf = ({ publicUrl }: Settings): string =>
  publicUrl?.pathname.replace(/\/*$/, '/') ?? '/';

export const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const originOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
