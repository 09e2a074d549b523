import { expect, test } from 'vitest';
import { describeAddresses } from './addresses.ts';

const interfaces = () => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wlan0: [
    { address: '192.168.1.20', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
});

test.for(['0.0.0.0', '::'])('a server on %s tells the address that others on its network type', (host) => {
  expect(describeAddresses({ host }, 8080, interfaces)).toBe(
    'Hoofbeat is at http://localhost:8080\nOn your network: http://192.168.1.20:8080',
  );
});

test('a server on one address tells only that', () => {
  expect(describeAddresses({ host: '127.0.0.1' }, 80, interfaces)).toBe('Hoofbeat is at http://127.0.0.1:80');
});
