export * from './calculator';
export * from './plugin';
export * from './registry';
export * from './tuning';
