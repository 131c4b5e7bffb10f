// V8 compiles a function when it is first called, so the cache is taken after some typical runs.
import { BUNDLE, replace } from './files';
import { cacheIn, compile } from './program';

const JOB =
  '--nodes 10 -- --deploy-mode cluster --queue default --num-executors 290 --executor-memory 16g --conf spark.executor.cores=5 app.jar';

const RUNS = [
  `plan --from examples/capacity ${JOB}`,
  `plan --from examples/fair ${JOB}`,
  `tune --from examples/capacity ${JOB}`,
  'check examples/capacity',
];

const program = compile(BUNDLE);

for (const line of RUNS) {
  process.argv = [process.execPath, 'allot', ...line.split(' ').toSpliced(1, 0, '--no-config')];
  program.run();
}

process.once('beforeExit', () => replace(cacheIn(BUNDLE), program.cache()));
