export interface Settings {
  port: number;
  host: string;
  data: string;
  /** Where people reach the server, if a proxy stands before it. */
  publicUrl?: URL;
  /** The addresses of proxies whose forwarded headers are believed. */
  trustProxy?: string;
  roomsPerAddress: number;
  maxRooms: number;
  logLevel: string;
}

/** The path that all pages lie under, with its last slash. */
export const basePathOf = ({ publicUrl }: Settings): string =>
  publicUrl?.pathname.replace(/\/*$/, '/') ?? '/';
