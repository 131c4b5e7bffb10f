import { isMet, ratioFigure, rowOf, spreadOf } from './figure';

test('gives the median and the quartiles, between samples where needed', () => {
  expect(spreadOf([50, 10, 30, 20, 40])).toEqual({ median: 30, low: 20, high: 40 });
  expect(spreadOf([10, 2])).toEqual({ median: 6, low: 4, high: 8 });
  expect(spreadOf([7])).toEqual({ median: 7, low: 7, high: 7 });
});

const figure = (goal) =>
  ratioFigure('work', { name: 'a', samples: [20, 300, 40] }, { name: 'b', samples: [10, 100, 40] }, 'ms', goal);

test('divides round by round, and judges the median', () => {
  expect(rowOf(figure({ atMost: 2 }))).toBe('| work | a 40 ms, b 40 ms | **2×** | 1.5 to 2.5 | ≤ 2× | met |');
  expect(rowOf(figure({ atLeast: 2.1 }))).toContain('≥ 2.1× | **missed** |');
  expect([{ atMost: 1.9 }, { atLeast: 2 }].map((goal) => isMet(figure(goal)))).toEqual([false, true]);
});
