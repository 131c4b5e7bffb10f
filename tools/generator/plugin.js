// Plain JavaScript, which Nx loads without a transpiler.
const { formatFiles, generateFiles } = require('@nx/devkit');
const { join, relative, resolve } = require('node:path');
const { version, devDependencies } = require('../../package.json');

/**
 * @param {import('@nx/devkit').Tree} tree
 * @param {{ name: string, kinds: readonly string[], directory: string }} options
 * @returns {Promise<void>}
 */
module.exports = async function plugin(tree, { name, kinds, directory }) {
  const short = name.replace(/^allot-plugin-/, '');
  const root = relative(tree.root, resolve(tree.root, directory, `allot-plugin-${short}`));
  if (tree.exists(root)) throw new Error(`${root} already exists.`);
  const values = { name: short, kinds: [...new Set(kinds)], version, tools: devDependencies };
  generateFiles(tree, join(__dirname, 'package'), root, values);
  for (const kind of values.kinds) generateFiles(tree, join(__dirname, 'kinds', kind), join(root, 'src'), values);
  // Nx formats only what lies in the workspace.
  if (!root.startsWith('..')) await formatFiles(tree);
};
