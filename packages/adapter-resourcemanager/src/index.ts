import { API_VERSION, type Plugin } from '@allot/registry';
import { resourceManagerReader } from './reader';
import { rules } from './rules';

export { resourceManagerReader };

export const plugin: Plugin = {
  name: '@allot/adapter-resourcemanager',
  version: '0.1.0',
  apiVersion: API_VERSION,
  contributions: [resourceManagerReader],
  rules,
};

export default plugin;
