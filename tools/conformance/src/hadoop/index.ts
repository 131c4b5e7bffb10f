import type { Suite } from '../suite';
import { calculators } from './calculators';
import { comparisons, conversions } from './units';
import { encodings, entities, includes, properties, slips } from './xml-documents';
import { numbers, references } from './xml-values';

export const suites: readonly Suite[] = [
  ...[conversions, comparisons, ...calculators],
  ...[numbers, references, properties, includes, entities, slips, encodings],
];
