import type { Suite } from '../suite';

export const suites: readonly Suite[] = [];
