import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { getReady, ROOT } from './ready.mjs';

/**
 * For `npm install -g GIT_URL`, npm prepares a temporary clone by linking it into the global folder. It then unpacks
 * the package through that link and deletes the clone. With a real folder in the link's place, the package survives.
 * @type {() => void}
 */
function replaceLinkToClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = '' } = process.env;
  if (isGlobal !== 'true' || !/[\\/]git-clone[^\\/]*$/.test(ROOT)) return;
  const { name } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== ROOT) return;
  unlinkSync(link);
  mkdirSync(link);
}

getReady();
replaceLinkToClone();
