// Rewrites what the docs show as output, in the pages named or else in all of them, and the list of diagnostics.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace/packages';
import { DIAGNOSTICS_PAGE, diagnosticsPage } from './diagnostics';
import { examplesIn, pages } from './examples';
import { runExample } from './run';

function refresh(page: string): void {
  const before = readFileSync(join(ROOT, page), 'utf8');
  // From the end, so that the earlier offsets stay true.
  const after = examplesIn(before).reduceRight((markdown, example) => {
    const { output, scripts } = example;
    try {
      const printed = runExample(example);
      return output
        ? markdown.slice(0, output.start) + printed + markdown.slice(output.start + output.text.length)
        : markdown;
    } catch (error) {
      console.error(`${page}:\n${scripts.join('\n')}\n${String(error)}\n`);
      process.exitCode = 1;
      return markdown;
    }
  }, before);
  if (after === before) return;
  writeFileSync(join(ROOT, page), after);
  console.log(`Updated ${page}`);
}

const named = process.argv.slice(2);
if (named.length === 0) writeFileSync(join(ROOT, DIAGNOSTICS_PAGE), diagnosticsPage());
(named.length === 0 ? pages() : named).forEach(refresh);
