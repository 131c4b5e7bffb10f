import type { Suite } from '../suite';
import { plans } from './plans';
import { refreshes } from './refreshes';
import { trees } from './trees';

export const suites: readonly Suite[] = [trees, plans, refreshes];
