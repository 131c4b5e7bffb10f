import * as fc from 'fast-check';
import { seldom, sometimes } from '../scenario';

const rule = (name: string, create?: string, inner = '', queue?: string): string =>
  `<rule name="${name}"${create === undefined ? '' : ` create="${create}"`}${queue === undefined ? '' : ` queue="${queue}"`}>${inner}</rule>`;

const policyOf = (rules: readonly string[]): string =>
  `<queuePlacementPolicy>${rules.join('\n')}</queuePlacementPolicy>`;

const anyCreate = fc.constantFrom(undefined, 'false', 'true', 'false', 'TRUE', 'yes', '');
const target = seldom(2, fc.constantFrom('users', 'root.a', 'a.b', 'etl', 'root', 'new', '', ' a', 'a.'));

const namingParent = (create: fc.Arbitrary<string | undefined>): fc.Arbitrary<string> =>
  fc
    .tuple(fc.constantFrom('default', 'primaryGroup'), create, target)
    .map(([name, flag, queue]) => rule(name, flag, '', name === 'default' ? queue : undefined));

const passing = fc.oneof(
  anyCreate.map((create) => rule('specified', create)),
  anyCreate.map((create) => rule('specified', create)),
  fc.constantFrom(
    rule('user', 'false'),
    rule('primaryGroup', 'false'),
    rule('secondaryGroupExistingQueue'),
    rule('nestedUserQueue', undefined, rule('secondaryGroupExistingQueue')),
    rule('nestedUserQueue', undefined, rule('specified')),
    rule('secondaryGroupExistingQueue', undefined, rule('default', undefined, '', 'a')),
    rule('primaryGroup', 'false', rule('user')),
  ),
  namingParent(fc.constant('false')).map((inner) => rule('nestedUserQueue', 'true', inner)),
  namingParent(anyCreate).map((inner) => rule('user', 'false', inner)),
  target.map((queue) => rule('default', 'false', '', queue)),
);

const final = fc.oneof(
  target.map((queue) => rule('default', undefined, '', queue)),
  fc.constantFrom(rule('reject'), rule('user'), rule('primaryGroup'), rule('primaryGroup', 'true', rule('user'))),
  namingParent(fc.constant(undefined)).map((inner) => rule('nestedUserQueue', undefined, inner)),
);

/** A placement policy that loads. */
export const soundPolicy: fc.Arbitrary<string> = fc
  .tuple(fc.array(passing, { maxLength: 3 }), final)
  .map(([first, last]) => policyOf([...first, last]));

const anyName = sometimes(
  12,
  fc.constantFrom('', 'User', 'nesteduserqueue', 'group'),
  fc.constantFrom(
    'specified',
    'user',
    'primaryGroup',
    'secondaryGroupExistingQueue',
    'nestedUserQueue',
    'default',
    'reject',
  ),
);

const anyRule = (inner: fc.Arbitrary<string>): fc.Arbitrary<string> =>
  fc.tuple(anyName, anyCreate, inner).map(([name, create, rules]) => rule(name, create, rules));

const nothing = fc.constant('');
const innerRules = fc.array(anyRule(sometimes(6, anyRule(nothing), nothing)), { minLength: 1, maxLength: 2 });

/** Any rules in any nesting; most such policies do not load. */
export const anyPolicy: fc.Arbitrary<string> = fc
  .tuple(
    fc.array(
      anyRule(
        sometimes(
          2,
          innerRules.map((rules) => rules.join('')),
          nothing,
        ),
      ),
      { maxLength: 2 },
    ),
    seldom(2, final),
  )
  .map(([rules, last = '']) => policyOf([...rules, last]));
