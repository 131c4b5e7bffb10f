import { formatMemory } from './human';

test.each([
  [0, '0 MiB'],
  [1023, '1023 MiB'],
  [1024, '1 GiB'],
  [3277, '3.2 GiB'],
  [-1536, '-1.5 GiB'],
  [5 * 2 ** 20, '5 TiB'],
  [2 ** 41, '2048 PiB'],
])('%d MiB reads as %s', (mebibytes, text) => expect(formatMemory(mebibytes)).toBe(text));
