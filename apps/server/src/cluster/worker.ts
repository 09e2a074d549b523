import { parentPort } from 'node:worker_threads';
import { serve } from '../store/serve.ts';
import { operationsOn } from './operations.ts';

parentPort?.once('message', (url: string) => serve(operationsOn(url)));
