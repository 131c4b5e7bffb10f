import { API_VERSION, type Plugin } from '@allot/registry';

const plugin: Plugin = { name: '@allot/calculator-dominant', version: '0.1.0', apiVersion: API_VERSION, contributions: [] };

export default plugin;
