import assert from 'node:assert/strict';
import { join } from 'node:path';
import { packages, ROOT, type Package } from '../workspace/packages';
import { run } from './shell';

export const tarballOf = (scratch: string, { name, version }: Pick<Package, 'name' | 'version'>): string =>
  join(scratch, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);

/** The named packages and what they depend on. Given together, none of them is looked for in a registry. */
export function tarballsFor(scratch: string, ...names: readonly string[]): readonly string[] {
  const found = packages().filter(({ name }) => names.includes(name));
  return [
    ...new Set(
      found.flatMap((one) => [tarballOf(scratch, one), ...tarballsFor(scratch, ...Object.keys(one.dependencies))]),
    ),
  ];
}

export function pack(scratch: string): void {
  run(ROOT, 'npm', 'pack', '--workspaces', '--ignore-scripts', '--pack-destination', scratch);
}

export function inspect(scratch: string): void {
  const tool = (name: string): string => join(ROOT, 'node_modules', '.bin', name);
  for (const one of packages()) {
    const tarball = tarballOf(scratch, one);
    const files = run(scratch, 'tar', '-tzf', tarball).split('\n');
    for (const name of ['LICENSE', 'README.md'])
      assert.ok(files.includes(`package/${name}`), `${one.name} lacks ${name}`);
    assert.deepEqual(
      files.filter((file) => /\.(test|fixture)\.|tsbuildinfo/.test(file)),
      [],
    );
    run(scratch, tool('publint'), 'run', '--strict', tarball);
    run(scratch, tool('attw'), '--no-definitely-typed', tarball);
  }
}
