import { pathToFileURL } from 'node:url';

/** A module of its own, because the bundle keeps it apart: code from V8's cache cannot call `import()`. */
export const importFile = (path: string): Promise<unknown> => import(pathToFileURL(path).href);
