import type { Submission, Word } from '@allot/core';
import type { Structured } from '@allot/formats';
import * as O from 'fp-ts/Option';
import { firstOf, unknownsIn, type Template } from './template';

/** The job of a step that runs spark-submit. */
export function submissionsOf(step: Structured, template: Template): readonly Submission[] {
  const inner = firstOf(step, 'HadoopJarStep', 'Config');
  const args = (inner.data === undefined ? step : inner).get('Args').items();
  const origin = step.origin();
  // The command line's own shorthand leaves the program out.
  const isShorthand = /^spark$/i.test(O.toUndefined(template.text(step.get('Type'))) ?? '');
  const runsSpark = typeof args[0]?.data === 'string' && /(^|\/)spark-submit$/.test(args[0].data);
  if (!isShorthand && !runsSpark) return [];
  const words = args.map((arg): Word => {
    const text = O.toUndefined(template.text(arg)) ?? '';
    const unknown = unknownsIn(text);
    return { text, origin: arg.origin(), ...(unknown.length > 0 && { unknown }) };
  });
  return [{ words: runsSpark ? words : [{ text: 'spark-submit', origin }, ...words], origin }];
}
