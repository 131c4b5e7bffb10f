// allot's side, shaped like Calculator.java: prints nanoseconds for each pass over the cases, and writes the answers.
import type { Resource } from '@allot/core';
import * as dominant from '@allot/calculator-dominant';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Case, Operation } from './cases';
import { SCHEDULE } from './schedule';

const { compare, computeAvailableContainers, fitsIn, normalize } = dominant;
const [operation = '', casesFile = '', answersFile = ''] = process.argv.slice(2);
const cases = JSON.parse(readFileSync(casesFile, 'utf8')) as readonly Case[];
const numbers = new Float64Array(cases.length);
const resources = cases.map((): Resource => []);

const PASSES: Readonly<Record<Operation, () => void>> = {
  compare() {
    for (let i = 0; i < cases.length; i++) {
      const args = cases[i] as Case;
      numbers[i] = compare(args[0], args[1], args[2]);
    }
  },
  fitsIn() {
    for (let i = 0; i < cases.length; i++) {
      const args = cases[i] as Case;
      numbers[i] = fitsIn(args[0], args[1]) ? 1 : 0;
    }
  },
  normalize() {
    for (let i = 0; i < cases.length; i++) {
      const args = cases[i] as Case;
      resources[i] = normalize(args[0], args[1], args[2], args[3]);
    }
  },
  computeAvailableContainers() {
    for (let i = 0; i < cases.length; i++) {
      const args = cases[i] as Case;
      const count = computeAvailableContainers(args[0], args[1]);
      numbers[i] = count._tag === 'Some' ? count.value : NaN;
    }
  },
};

function iteration(pass: () => void): number {
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < SCHEDULE.milliseconds; passes++) pass();
  return ((performance.now() - start) * 1e6) / passes;
}

const times = Array.from({ length: SCHEDULE.warmUps + SCHEDULE.iterations }, () =>
  iteration(PASSES[operation as Operation]),
);
writeFileSync(answersFile, JSON.stringify(operation === 'normalize' ? resources : [...numbers]));
console.log(JSON.stringify(times.slice(SCHEDULE.warmUps)));
