import * as E from 'fp-ts/Either';
import * as t from 'io-ts';
import { API_VERSION, type Plugin } from '../plugin';
import { plugin } from './plugin';
import { describeFault } from './shape';

export { describeThrown, guardRules, PluginFailure } from './failure';

/**
 * Checks that a value is a plugin, and gives a copy whose functions, and the functions in their results, raise
 * `PluginFailure` where the original would throw or break its contract. Messages call it `label`.
 */
export function guardPlugin(candidate: unknown, label: string): E.Either<string, Plugin> {
  // Another version's plugins have other shapes, so this comes first.
  const apiVersion = t.UnknownRecord.is(candidate) ? candidate.apiVersion : undefined;
  if (typeof apiVersion === 'number' && apiVersion !== API_VERSION) {
    return E.left(`Plugin ${label} is written for plugin API ${apiVersion}; this is API ${API_VERSION}.`);
  }
  const type = plugin();
  const checked = type.validate(candidate, [{ key: label, type, actual: candidate }]);
  return E.mapLeft((errors: t.Errors) => `Plugin ${label} is malformed: ${describeFault(errors)}`)(checked);
}
