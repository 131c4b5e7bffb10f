export type { Samples } from './bench';
export { contractTests } from './contract-tests';
export type { ContractTest } from './law';
export { sampleContext, sampleSubmission } from './samples';
