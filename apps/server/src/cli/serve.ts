import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { describeAddresses } from '../addresses.ts';
import { isBehindDev } from '../built.ts';
import type { Settings } from '../settings.ts';
import {
  addressList,
  databaseUrlOption,
  dataOption,
  filledIn,
  hostOption,
  httpUrl,
  originList,
  plainOrigin,
  portOption,
  wholeNumber,
} from './options.ts';
import { stopRequest } from './stop-request.ts';

const STOP_WITHIN_MS = 25_000;

const setting = (flags: string, variable: string, description: string): Option =>
  new Option(flags, description).env(variable);

export const serveCommand = new Command('serve')
  .description('serve the arcade')
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(dataOption())
  .addOption(databaseUrlOption())
  .addOption(
    setting('--node-url <url>', 'HOOFBEAT_NODE_URL', 'where the other nodes reach this one').argParser(
      plainOrigin,
    ),
  )
  .addOption(
    setting('--public-url <url>', 'PUBLIC_URL', 'where people reach it through a proxy').argParser(httpUrl),
  )
  .addOption(
    setting(
      '--trust-proxy <addresses>',
      'HOOFBEAT_TRUST_PROXY',
      'proxies whose X-Forwarded-For is believed',
    ).argParser(addressList),
  )
  .addOption(
    setting(
      '--allow-origin <origins>',
      'HOOFBEAT_ALLOW_ORIGIN',
      'sites that may frame the pages under /embed/; repeat it or give a list',
    ).argParser(originList),
  )
  .addOption(
    setting('--metrics-token <token>', 'HOOFBEAT_METRICS_TOKEN', 'lets its bearer read /metrics').argParser(
      filledIn,
    ),
  )
  .addOption(
    setting('--rooms-per-address <number>', 'HOOFBEAT_ROOMS_PER_ADDRESS', 'scales every per-address limit')
      .argParser(wholeNumber(1, 10_000_000))
      .default(200),
  )
  .addOption(
    setting('--max-rooms <number>', 'HOOFBEAT_MAX_ROOMS', 'live rooms past which new ones are refused')
      .argParser(wholeNumber(1, 1_000_000))
      .default(15_000),
  )
  .addOption(
    setting('--log-level <level>', 'HOOFBEAT_LOG_LEVEL', 'what goes to standard error')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('warn'),
  )
  .action(serve);

async function serve(settings: Settings): Promise<void> {
  if (isBehindDev) settings.data = await (await import('./stand-by.ts')).standBy();
  const isAskedToStop = stopRequest();
  // The other commands start sooner without the web server's code.
  const { startServer } = await import('../server.ts');
  const server = await startServer(settings).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(
      `Port ${settings.port} is taken. Stop what uses it, or choose another with --port or PORT.`,
    );
  });
  console.log(describeAddresses(settings, server.port, networkInterfaces));
  await isAskedToStop;
  const tooLate = sleep(STOP_WITHIN_MS).then(() => {
    throw new Error(`the database did not answer in ${STOP_WITHIN_MS / 1000} s`);
  });
  await Promise.race([server.stop(), tooLate]).catch((error: Error) => {
    throw new Error(`Stopped without storing all that was played: ${error.message}.`);
  });
  process.exit(0);
}
