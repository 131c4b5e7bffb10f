import { getReady } from './ready.mjs';

getReady();
