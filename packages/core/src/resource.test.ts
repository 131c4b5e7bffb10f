import * as fc from 'fast-check';
import * as E from 'fp-ts/Either';
import { concatAll } from 'fp-ts/Monoid';
import * as R from './resource';
import { GPU, resourceTypes } from './resource-type';

const types = resourceTypes({ name: GPU }, { name: 'scratch', unit: 'Mi' });
const resource = fc.array(fc.oneof(fc.nat(3), fc.integer({ min: 0, max: 2 ** 45 })), { minLength: 4, maxLength: 4 });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

describe('resource types', () => {
  test('memory and vcores come first, however the rest are given', () => {
    expect(resourceTypes({ name: GPU, maximum: 8 }, { name: 'memory-mb', minimum: 512 })).toEqual([
      { name: 'memory-mb', unit: 'Mi', minimum: 512, maximum: Infinity },
      { name: 'vcores', unit: '', minimum: 0, maximum: Infinity },
      { name: GPU, unit: '', minimum: 0, maximum: 8 },
    ]);
  });
});

describe('from amounts by name', () => {
  test('text is converted to the unit of its type, and a missing type is 0', () => {
    expect(R.of(types, { scratch: '2G', 'memory-mb': '4Pi', vcores: 2 })).toEqual(E.right([2 ** 32, 2, 0, 1907]));
  });

  test.each([
    [{ disk: 1 }, 'disk is not a declared resource type'],
    [{ vcores: 1.5 }, 'vcores: 1.5 is not a whole number'],
    [{ vcores: '10P' }, 'below 2^53'],
    [{ scratch: '2GB' }, 'scratch: "GB" is not a YARN unit'],
  ])('%j is refused', (amounts, message) => {
    expect(R.of(types, amounts)).toEqual(E.left(expect.stringContaining(message)));
  });

  test('a fit is judged after conversion', () => {
    const [decimal, binary] = ['1G', '1Gi'].map((scratch) => R.of(types, { scratch }).right);
    expect([R.fitsIn(decimal, binary), R.fitsIn(binary, decimal)]).toEqual([true, false]);
  });

  test('and back, with null for no limit', () => {
    expect(R.toAmounts(types, [1, Infinity, 0])).toEqual({ 'memory-mb': 1, vcores: null, [GPU]: 0, scratch: 0 });
    holds(resource, (one) => void expect(R.of(types, R.toAmounts(types, one))).toEqual(E.right(one)));
  });
});

describe('arithmetic', () => {
  test('subtracting undoes adding', () => {
    holds(resource, resource, (a, b) => void expect(R.subtract(R.add(a, b), b)).toEqual(a));
  });

  test('a sum of copies is a scaling', () => {
    holds(resource, fc.nat(9), (one, times) => {
      expect(concatAll(R.sum(types))(Array(times).fill(one))).toEqual(R.scale(one, times));
    });
  });

  test('scaling drops the fraction, toward zero', () => {
    expect(R.scale([1025, 3, -3, -1], 0.5)).toEqual([512, 1, -1, 0]);
  });

  test('min and max go type by type', () => {
    expect(R.min([1, 9, 5], [4, 2, Infinity])).toEqual([1, 2, 5]);
    expect(R.max([1, 9], [4, 2, 3])).toEqual([4, 9, 3]);
  });

  test('no limit stays no limit', () => {
    expect(R.subtract(R.unlimited(types), [1, 2, 3, 4])).toEqual(R.unlimited(types));
  });
});

describe('fitting', () => {
  test('a resource fits exactly where it is the minimum of the two', () => {
    holds(resource, resource, (a, b) => R.fitsIn(a, b) === R.order.equals(R.min(a, b), a));
  });

  test('a type that the limit lacks allows nothing', () => {
    expect([R.fitsIn([1, 1, 1], [2, 2]), R.fitsIn([1, 1, 0], [2, 2])]).toEqual([false, true]);
  });

  test('timesIn is the most copies that fit', () => {
    holds(resource, resource, (size, room) => {
      const times = R.timesIn(size, room);
      if (times === Infinity) return size.every((amount) => amount === 0);
      return R.fitsIn(R.scale(size, times), room) && !R.fitsIn(R.scale(size, times + 1), room);
    });
  });

  test('overdrawn room holds none', () => expect(R.timesIn([1, 1], [-5, 9])).toBe(0));
});

describe('the order', () => {
  test('goes by memory, then vcores, then the rest', () => {
    const sorted = [
      [1, 9, 9],
      [2, 1, 9],
      [2, 2],
      [2, 2, 1],
      [2 ** 40, 0, 0],
    ];
    expect(sorted.toReversed().sort(R.order.compare)).toEqual(sorted);
  });

  test('is total', () => {
    const small = fc.array(fc.nat(1), { minLength: 3, maxLength: 3 });
    holds(small, small, small, (a, b, c) => {
      const { compare } = R.order;
      expect(compare(a, b) + compare(b, a)).toBe(0);
      expect(compare(a, b) === 0).toBe(String(a) === String(b));
      expect(compare(a, b) > 0 || compare(b, c) > 0 || compare(a, c) <= 0).toBe(true);
    });
  });
});

test("digits alone are in the type's unit, as a number is", () => {
  expect(R.of(resourceTypes(), { 'memory-mb': '16384', vcores: '2' }).right).toEqual([16384, 2]);
});
