import { workerData } from 'node:worker_threads';
import { serve } from '../store/serve.ts';
import { operationsOn } from './operations.ts';

serve(operationsOn(workerData));
