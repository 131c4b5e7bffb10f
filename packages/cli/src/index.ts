export { run } from './run';
export type { Output, Terminal } from './terminal';
