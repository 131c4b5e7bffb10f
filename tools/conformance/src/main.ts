import { startOracle } from './oracle';
import { parseOptions, USAGE, type Options } from './runner/options';
import { runSuite, type Outcome, type Run } from './runner/run-suite';
import { summaryOf } from './runner/summary';
import type { Suite } from './suite';
import { suites } from './suites';

function chosenSuites({ suites: names }: Options): readonly Suite[] {
  const exact = (name: string): boolean => suites.some((suite) => suite.name === name);
  return suites.filter((suite) =>
    names.some((name) => (exact(name) ? suite.name === name : suite.name.startsWith(name))),
  );
}

async function runWithCompanion(run: Run): Promise<Outcome> {
  const wanted = run.suite.companion;
  const companion = wanted && (await startOracle(wanted.oracle, wanted.version));
  try {
    return await runSuite({ ...run, companion });
  } finally {
    await companion?.stop();
  }
}

/** Starts each real system once, for all the suites that need it. */
async function runAll(options: Options): Promise<readonly Outcome[]> {
  const chosen = chosenSuites(options).filter((suite) => (options.count ?? suite.counts[options.size]) > 0);
  const outcomes: Outcome[] = [];
  for (const kind of new Set(chosen.map((suite) => suite.oracle))) {
    const ofKind = chosen.filter((suite) => suite.oracle === kind);
    for (const version of new Set(ofKind.flatMap((suite) => suite.versions))) {
      if (!options.versions.some((start) => version.startsWith(start))) continue;
      const oracle = await startOracle(kind, version);
      try {
        for (const suite of ofKind.filter(({ versions }) => versions.includes(version))) {
          outcomes.push(await runWithCompanion({ suite, version, oracle, options, print: console.log }));
        }
      } finally {
        await oracle.stop();
      }
    }
  }
  return outcomes;
}

async function main(): Promise<number> {
  const options = parseOptions(process.argv.slice(2));
  if (options.list) {
    for (const { name, oracle, versions } of suites) console.log(`${name} (${oracle} ${versions.join(', ')})`);
    return 0;
  }
  const outcomes = await runAll(options);
  if (outcomes.length === 0) throw new Error('No suite has that name and version; --list names them.');
  console.log(summaryOf(outcomes, options.seed));
  return outcomes.some(({ unexplained }) => unexplained > 0) ? 1 : 0;
}

main().then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    process.exitCode = 2;
  },
);
