export * as DevicePools from './device-pool';
export * as Resources from './resource';

export type { DevicePool } from './device-pool';
export type { Amounts, Limit, Resource } from './resource';

export * from './cluster';
export * from './diagnostic';
export * from './inputs';
export * from './job';
export * from './nearest';
export * from './origin';
export * from './resource-type';
export * from './scheduling';
export * from './wording';
export * from './answer';
export * from './plan-answer';
export * from './tune-answer';
export * from './diff-answer';
