import type { Suite } from '../suite';
import { plans } from './plans';
import { refreshes } from './refreshes';
import { resourceStrings } from './resource-strings';
import { trees } from './trees';

export const suites: readonly Suite[] = [resourceStrings, trees, plans, refreshes];
