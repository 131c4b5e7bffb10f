import type { Suite } from '../suite';
import { limits, packing } from './allocation';
import { calculators } from './calculators';
import { submissions } from './submissions';
import { comparisons, conversions } from './units';
import { wholeRuns } from './whole-runs';
import { encodings, entities, includes, properties, slips } from './xml-documents';
import { numbers, references } from './xml-values';

export const suites: readonly Suite[] = [
  ...[conversions, comparisons, ...calculators],
  ...[numbers, references, properties, includes, entities, slips, encodings],
  ...[limits, packing, submissions, wholeRuns],
];
