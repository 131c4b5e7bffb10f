import type { Suite } from '../suite';
import { calculators } from './calculators';
import { comparisons, conversions } from './units';

export const suites: readonly Suite[] = [conversions, comparisons, ...calculators];
