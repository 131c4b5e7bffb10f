import * as fc from 'fast-check';
import { differencesOf } from './judge';
import { parseOptions } from './options';
import { runSuite } from './run-suite';
import { summaryOf } from './summary';

const doubling = { ask: async ({ number }) => ({ ok: number * 2 }) };

const suite = {
  name: 'doubling',
  kind: 'functions',
  oracle: 'yarn',
  counts: { full: 50, slice: 5, recorded: 0 },
  examples: [7],
  inputs: () => fc.nat(1000),
  observe: (number, oracle) => oracle.ask({ number }),
  real: ({ observed }) => observed.ok,
  allot: ({ input }) => input + input,
  tags: ({ input }) => [input % 2 === 0 ? 'even' : 'odd'],
};
const wrongFrom500 = { ...suite, allot: ({ input }) => input * 2 + (input >= 500 ? 1 : 0) };

async function run(one, ...args) {
  const lines = [];
  const options = parseOptions(args);
  const outcome = await runSuite({
    suite: one,
    version: '1',
    oracle: doubling,
    options,
    print: (line) => lines.push(line),
  });
  return { ...outcome, text: lines.join('\n') };
}

test('agreeing cases are counted by tag', async () => {
  const outcome = await run(suite);
  expect(outcome).toMatchObject({ cases: 50, unexplained: 0 });
  expect(outcome.coverage.get('even') + outcome.coverage.get('odd')).toBe(50);
  expect(summaryOf([outcome], 1)).toMatch(/ odd +\d+\n[^]*50 cases with seed 1: 0 unexplained/);
  expect((await run(suite, '--slice')).cases).toBe(5);
});

test('every difference is printed, the first shrunk, each with a command that gives it again', async () => {
  const { text, unexplained } = await run(wrongFrom500, '--seed', '3', '--shrink', '0');
  const printed = [...text.matchAll(/--version 1 (--seed 3 --case \d+)\n +(.*)/g)];
  expect(unexplained).toBeGreaterThan(0);
  expect(printed).toHaveLength(unexplained);
  const [, flags, difference] = printed.at(-1);
  expect((await run(wrongFrom500, ...flags.split(' '), '--shrink', '0')).text).toContain(difference);
  expect((await run(wrongFrom500, ...flags.split(' '))).text).toContain('allot 1001, real 1000\n    input: 500');
});

test('a deliberate difference explains only the cases that it names', async () => {
  const deliberate = [{ name: 'odd ones', applies: ({ input }) => input % 2 === 1 }];
  const [all, some] = [await run(wrongFrom500), await run({ ...wrongFrom500, deliberate })];
  expect(some.unexplained).toBeGreaterThan(0);
  expect(some.unexplained + some.coverage.get('deliberate: odd ones')).toBe(all.unexplained);
});

test.each(['allot', 'observe'])('a crash in %s is a difference', async (member) => {
  const crash = () => {
    throw new Error('broken');
  };
  expect(await run({ ...suite, [member]: crash }, '--count', '2')).toMatchObject({
    unexplained: 2,
    text: expect.stringContaining('broken'),
  });
});

test('answers differ by value, and not by the order or the absence of undefined keys', () => {
  expect(differencesOf({ a: NaN, b: [1], c: undefined }, { b: [1], a: NaN })).toEqual([]);
  expect(differencesOf({ a: Infinity, b: [1], c: [], d: '1' }, { a: null, b: [1, 2], c: {}, d: 1 })).toEqual([
    '/a: allot Infinity, real null',
    '/b/1: allot undefined, real 2',
    '/c: allot [], real {}',
    '/d: allot "1", real 1',
  ]);
});
