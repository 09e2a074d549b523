import type { NetworkInterfaceInfo } from 'node:os';
import { isEveryAddress, originOf, type Settings } from './settings.ts';

type Listening = [
  settings: Pick<Settings, 'host' | 'publicUrl'>,
  port: number,
  listInterfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>,
];

function addressesOf(...[{ host, publicUrl }, port, listInterfaces]: Listening) {
  const onNetwork = Object.values(isEveryAddress(host) ? listInterfaces() : {})
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => originOf(address, port));
  return { publicUrl, onNetwork, local: originOf(isEveryAddress(host) ? 'localhost' : host, port) };
}

/** Tells where a server is. Programs read the first line. */
export function describeAddresses(...listening: Listening): string {
  const { publicUrl, onNetwork, local } = addressesOf(...listening);
  return [
    `Hoofbeat is at ${publicUrl ? `${publicUrl} (listening on ${local})` : local}`,
    ...onNetwork.map((address) => `On your network: ${address}`),
  ].join('\n');
}

/** The one that another device is most likely to reach. */
export function addressForOthers(...listening: Listening): string {
  const { publicUrl, onNetwork, local } = addressesOf(...listening);
  return publicUrl?.href ?? onNetwork[0] ?? local;
}
