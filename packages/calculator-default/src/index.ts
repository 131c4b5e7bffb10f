import { MEMORY } from '@allot/core';
import { API_VERSION, type Calculator, type Operations, type Plugin } from '@allot/registry';
import * as operations from './operations';

export * from './operations';

export const calculator: Calculator & Operations = {
  kind: 'calculator',
  name: 'default',
  aliases: ['org.apache.hadoop.yarn.util.resource.DefaultResourceCalculator'],
  description: 'Only memory counts.',
  counts: ({ name }) => name === MEMORY,
  ...operations,
};

export const plugin: Plugin = {
  name: '@allot/calculator-default',
  version: '0.1.0',
  apiVersion: API_VERSION,
  contributions: [calculator],
};

export default plugin;
