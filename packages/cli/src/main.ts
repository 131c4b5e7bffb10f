#!/usr/bin/env node
import { run } from './run';

// A reader that has seen enough, such as head, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 2;
  });
}

const { stdout, stderr, env } = process;
void run(process.argv.slice(2), { cwd: process.cwd(), environment: env, stdout, stderr }).then((status) => {
  process.exitCode ??= status;
});
