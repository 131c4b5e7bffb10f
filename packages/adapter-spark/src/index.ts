import { API_VERSION, type Plugin } from '@allot/registry';
import { sparkKeys } from './keys';
import { defaultsReader, environmentReader } from './readers';
import { sparkRules } from './rules';
import { shellRules } from './shell';
import { sparkSystem } from './versions';
import { sparkWorkload } from './workload';

export { parseSparkSize } from './size';

export const plugin: Plugin = {
  name: '@allot/adapter-spark',
  version: '0.1.0',
  apiVersion: API_VERSION,
  contributions: [defaultsReader, environmentReader, sparkWorkload],
  keys: sparkKeys,
  rules: [...sparkRules, ...shellRules],
  systems: [sparkSystem],
};

export default plugin;
