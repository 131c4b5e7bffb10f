import { clusterFor, jobFor, SAMPLES, type Files } from '../robustness/samples';
import { MUTATIONS, oneOf, seeded } from './mutations';

export interface Case {
  readonly title: string;
  readonly files: Files;
  readonly commands: readonly (readonly string[])[];
}

const TARGETS = SAMPLES.flatMap((sample) =>
  Object.entries(sample.files).map(([file, text]) => ({ sample, file, text })),
);

/** One file of a valid folder, changed up to three times. The same number always gives the same case. */
export function caseOf(number: number): Case {
  const random = seeded(Math.imul(number, 0x2c1b3c6d));
  const { sample, file, text } = oneOf(random, TARGETS);
  const chosen = Array.from({ length: 1 + random(3) }, () => oneOf(random, Object.entries(MUTATIONS)));
  // A second long run could be too large to be quick, which is no fault.
  const steps = chosen.filter(([name], index) => !name.startsWith('pump') || index === chosen.length - 1);
  const changed = steps.reduce((bytes, [, mutate]) => mutate(bytes, random), Buffer.from(text).toString('latin1'));
  const shared = [...clusterFor(file), '--format', oneOf(random, ['text', 'json']), '--verbose'];
  const job = ['--user', 'ann', '--groups', 'ml', ...jobFor(file)];
  return {
    title: `${sample.name}/${file} after ${steps.map(([name]) => name).join(', ') || 'nothing'}`,
    files: { ...sample.files, [file]: Buffer.from(changed, 'latin1') },
    commands: [
      ['check', ...shared],
      ['queues', ...shared],
      ['plan', ...shared, ...job],
      oneOf(random, [
        ['tune', ...shared, ...job],
        ['plan', ...shared, '--format', 'html', ...job],
        ['diff', '.', '.', '--no-config', '--format', 'markdown'],
      ]),
    ],
  };
}
