import { BY_DEFAULT, noted, resourceTypes } from '@allot/core';
import { operationsOf } from '../calculator';
import { guardPlugin, PluginFailure } from './index';

const pluginOf = (contribution) => ({
  name: 'p',
  version: '1.0.0',
  apiVersion: 1,
  contributions: [{ name: 'c', description: '', ...contribution }],
});

const guarded = (contribution) => guardPlugin(pluginOf(contribution), 'mine').right.contributions[0];

const calculator = { kind: 'calculator', counts: () => true, compare: () => 0 };

function failureOf(call) {
  try {
    return call();
  } catch (error) {
    expect(error).toBeInstanceOf(PluginFailure);
    expect(error.diagnostic).toMatchObject({ id: 'plugin-failed', noAnswer: true });
    return error.diagnostic.message;
  }
}

test.each([
  [undefined, 'its default export is missing; it must be an object.'],
  [{ ...pluginOf(calculator), name: 3 }, 'name must be a name.'],
  [pluginOf({ kind: 'workload' }), 'contributions[0].job is missing; it must be a function.'],
  [pluginOf({ kind: 'engine' }), 'contributions[0] must be a contribution, whose kind is "calculator", "reader"'],
  [{ apiVersion: 2 }, 'Plugin mine is written for plugin API 2; this is API 1.'],
])('names what is wrong with %j', (candidate, message) => {
  expect(guardPlugin(candidate, 'mine').left).toContain(message);
});

test('leaves out the operations that a calculator leaves out', () => {
  expect(operationsOf(guarded(calculator), resourceTypes()).roundUp([3, 1], [2, 1])).toEqual([4, 1]);
});

test('keeps `this`, and the methods of a class', () => {
  class Memory {
    kind = 'calculator';
    name = 'memory';
    description = '';
    #only = 'memory-mb';
    counts(type) {
      return type.name === this.#only;
    }
    compare() {
      return 0;
    }
  }
  const [one] = guardPlugin({ ...pluginOf({}), contributions: [new Memory()] }, 'mine').right.contributions;
  expect(resourceTypes().map(one.counts)).toEqual([true, false]);
});

test.each([
  [() => 512, 'contributions[0].compare() must be -1, 0 or 1.'],
  [() => JSON.parse('{').x, expect.stringContaining('contributions[0].compare threw: ')],
  [() => Promise.reject(new Error('late')), 'contributions[0].compare returned a promise, but must be synchronous.'],
])('turns a broken function into a failure that names the plugin (%#)', (compare, what) => {
  const message = failureOf(guarded({ ...calculator, compare }).compare);
  expect(message.split('Plugin mine failed: ')).toEqual(['', what]);
});

test('guards the functions inside results, at any depth', () => {
  const source = { key: 'k', origin: BY_DEFAULT };
  const gate = { id: 'g', title: '', source, explain: () => '', allows: () => NaN, remedies: () => [] };
  const grant = () => noted({ size: [1, 1], partitions: [{ label: '', gates: [gate] }] });
  const admit = () => noted({ queue: { path: 'root', reason: '', origin: BY_DEFAULT }, grant });
  const load = () => noted({ calculator: { ...source, value: 'default' }, queues: () => noted([]), admit });
  const admission = guarded({ kind: 'scheduler', load }).load().right.value.admit().right.value;
  const { allows } = admission.grant().right.value.partitions[0].gates[0];
  expect(failureOf(allows)).toMatch(/gates\[0\]\.allows\(\) must be a whole number or Infinity\.$/);
});
