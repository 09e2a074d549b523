import type { NetworkInterfaceInfo } from 'node:os';
import { isEveryAddress, originOf, type Settings } from '../settings.ts';

/** Tells where a server is. Programs read the first line. */
export function describeAddresses(
  { host, publicUrl }: Pick<Settings, 'host' | 'publicUrl'>,
  port: number,
  listInterfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>,
): string {
  const local = originOf(isEveryAddress(host) ? 'localhost' : host, port);
  const onNetwork = Object.values(isEveryAddress(host) ? listInterfaces() : {})
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `On your network: ${originOf(address, port)}`);
  return [`Hoofbeat is at ${publicUrl ? `${publicUrl} (listening on ${local})` : local}`, ...onNetwork].join(
    '\n',
  );
}
