export { builtInRegistry, builtInRules } from './built-ins';
export { check } from './commands/check';
export { convert } from './commands/convert';
export { plan, type PlanOptions } from './commands/plan';
export { plugins, type PluginsOptions } from './commands/plugins';
export { queues, type QueuesOptions } from './commands/queues';
export type { ClusterOptions, JobOptions, SubmitterOptions } from './options';
export { loadSite } from './project';
export { sourceFileOf } from './files';
