import { serve } from '../store/serve.ts';
import { operations } from './operations.ts';

serve(operations);
