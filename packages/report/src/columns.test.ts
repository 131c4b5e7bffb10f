import { table, widthOf, wrap } from './columns';

it('measures wide characters as two columns, and colours and accents as none', () => {
  expect(['队列', '\x1b[1mab\x1b[22m', 'e\u0301', '█░'].map(widthOf)).toEqual([4, 2, 1, 2]);
});

it('aligns cells and drops empty columns', () => {
  expect(
    table(
      [
        ['队列', '', '1'],
        ['a', '', '100'],
      ],
      'lr',
    ),
  ).toEqual(['队列    1', 'a     100']);
});

it('wraps under a lead, and never breaks a word', () => {
  expect(wrap('one two three-and-four five', 12, 'fix ')).toEqual(['fix one two', '    three-and-four', '    five']);
});
