import { deepEqual } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CASES, casesFor, OPERATIONS, type Operation } from '../calculator/cases';
import { SCHEDULE } from '../calculator/schedule';
import { median, ratioFigure, ratios, spreadOf, type Benchmark } from '../figure';
import { ownClassPath } from '../java';
import { outputOf } from '../processes';
import { save } from '../scratch';

const ROUNDS = 3;

/** One process: the nanoseconds for each pass over the cases. It leaves its answers in a file. */
type Fork = (operation: Operation, cases: string, answers: string) => readonly number[];

const jsonIn = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

const hadoop: Fork = (operation, cases, answers) => {
  const { warmUps, iterations, milliseconds } = SCHEDULE;
  const schedule = `-f 1 -wi ${warmUps} -w ${milliseconds}ms -i ${iterations} -r ${milliseconds}ms`;
  const results = save('jmh.json', '');
  outputOf({
    words: [
      ...['java', '-cp', ownClassPath().join(delimiter), 'org.openjdk.jmh.Main', `Calculator.${operation}$`],
      ...[...schedule.split(' '), '-foe', 'true', '-rf', 'json', '-rff', results],
      ...['-jvmArgs', '-XX:+UseSerialGC -Xms256m', '-p', `casesFile=${cases}`, '-p', `answersFile=${answers}`],
    ],
  });
  return (jsonIn(results) as [{ primaryMetric: { rawData: number[][] } }])[0].primaryMetric.rawData.flat();
};

const WORKER = join(__dirname, '..', 'calculator', 'worker.ts');

const allot: Fork = (...args) =>
  JSON.parse(outputOf({ words: ['node', ...process.execArgv, WORKER, ...args] })) as number[];

/** Nanoseconds a call, by round. */
function race(operation: Operation, types: number): { real: number[]; own: number[] } {
  const cases = save(`${operation}-${types}.json`, JSON.stringify(casesFor(operation, types)));
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [realAnswers, ownAnswers] = [save('hadoop-answers.json', ''), save('allot-answers.json', '')];
    const real = median(hadoop(operation, cases, realAnswers)) / CASES;
    const own = median(allot(operation, cases, ownAnswers)) / CASES;
    deepEqual(jsonIn(ownAnswers), jsonIn(realAnswers));
    return { real, own };
  });
  return { real: rounds.map(({ real }) => real), own: rounds.map(({ own }) => own) };
}

export const calculator: Benchmark = () => {
  const races = OPERATIONS.flatMap((operation) =>
    [2, 3, 8].map((types) => ({ work: `\`${operation}\`, ${types} types`, ...race(operation, types) })),
  );
  const meanOf = (round: number): number =>
    races.reduce((product, { real, own }) => product * (ratios(real, own)[round] ?? NaN), 1) ** (1 / races.length);
  return [
    ...races.map(({ work, real, own }) =>
      ratioFigure(work, { name: 'Hadoop', samples: real }, { name: 'allot', samples: own }, 'ns', { atLeast: 1 }),
    ),
    {
      work: `Geometric mean of those ${races.length}`,
      measured: '',
      result: spreadOf(Array.from({ length: ROUNDS }, (_, round) => meanOf(round))),
      unit: '×',
      goal: { atLeast: 1.5 },
    },
  ];
};
