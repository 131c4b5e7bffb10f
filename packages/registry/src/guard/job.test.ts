import { BY_DEFAULT, noted, resourceTypes } from '@allot/core';
import { guardPlugin } from './index';

const role = (name, more = {}) => ({
  name,
  requested: [512, 1],
  memory: [{ name: 'heap', mebibytes: 512, key: 'heap', origin: BY_DEFAULT }],
  ...more,
});
const worker = (more) => role('worker', { wanted: 2, needed: 2, tasksEach: 1, ...more });
const pluginOf = (workload) => ({
  name: 'mine',
  version: '1.0.0',
  apiVersion: 1,
  contributions: [{ kind: 'workload', name: 'mine', description: '', ...workload }],
});

function jobWith(more) {
  const job = () => noted({ master: role('master'), phases: [[worker(more)]] });
  return guardPlugin(pluginOf({ job }), 'mine').right.contributions[0].job(
    { words: [] },
    { cluster: { types: resourceTypes() } },
  );
}

it('lets a sound job through', () => {
  expect(jobWith({}).right.value.phases[0][0].wanted).toBe(2);
});

it.each([
  [{ requested: [512] }, /worker requests 1 amounts, but the cluster has 2 types/],
  [{ requested: [512, -1] }, /negative/],
  [{ requested: [600, 1] }, /add up to 512, not to 600/],
  [{ name: 'master' }, /two roles are named master/],
  [{ needed: 3 }, /needs more than it wants/],
  [{ shrinkto: () => [] }, /shrinkto must be spelt shrinkTo/],
])('stops a job whose worker has %j', (more, fault) => {
  expect(() => jobWith(more)).toThrow(fault);
});

it('refuses a member that is a misspelling, and passes over any other', () => {
  const job = () => undefined;
  expect(guardPlugin(pluginOf({ job, tunner: {} }), 'mine').left).toMatch(/tunner must be spelt tuner/);
  expect(guardPlugin(pluginOf({ job, homepage: '' }), 'mine').left).toBeUndefined();
});
