import * as fc from 'fast-check';
import * as E from 'fp-ts/Either';
import { formatJvmSize, parseJvmSize } from './jvm-size';

test.each([
  ['4g', 'm', 4096n],
  ['4GB', 'm', 4096n],
  [' 512m\n', 'm', 512n],
  ['512', 'm', 512n],
  ['512', 'b', 512n],
  ['1048575b', 'm', 0n],
  ['1535k', 'm', 1n],
  ['1p', 'g', 1048576n],
  ['8192p', 'b', 'overflow'],
  ['9223372036854775808b', 'g', 'overflow'],
  ['1.5g', 'm', 'malformed'],
  ['-1g', 'm', 'malformed'],
  ['4 g', 'm', 'malformed'],
  ['4g\u00a0', 'm', 'malformed'],
  ['4bb', 'm', 'malformed'],
])('%j in %s is %s', (text, unit, expected) => {
  expect(E.getOrElseW(({ reason }) => reason)(parseJvmSize(text, unit))).toBe(expected);
});

test('whole gibibytes are written with g', () => {
  expect([15360, 1536, 0].map(formatJvmSize)).toEqual(['15g', '1536m', '0m']);
});

test('what is printed is read back', () => {
  const size = fc.oneof(
    fc.nat(),
    fc.nat(4096).map((gibibytes) => gibibytes * 1024),
  );
  fc.assert(
    fc.property(size, (one) => void expect(parseJvmSize(formatJvmSize(one), 'm')).toEqual(E.right(BigInt(one)))),
    { seed: 1 },
  );
});
