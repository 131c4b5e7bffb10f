import { pathToFileURL } from 'node:url';
import { COMMAND, getReady } from './ready.mjs';

getReady();
// npm moves to the root of the project, but paths on the command line start where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(COMMAND).href);
