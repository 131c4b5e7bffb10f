import { defineRules, type Diagnostic } from '@allot/core';

const book = defineRules({
  'plugin-failed': { severity: 'error', noAnswer: true, summary: 'A plugin threw, or gave a malformed result.' },
});

export const guardRules = book.rules;

/** Raised in place of whatever a guarded plugin throws, and of a result that breaks its contract. */
export class PluginFailure extends Error {
  readonly diagnostic: Diagnostic;

  constructor(plugin: string, what: string, cause?: unknown) {
    super(`Plugin ${plugin} failed: ${what}`, { cause });
    this.diagnostic = book.report('plugin-failed', this.message, { remedy: "Report this to the plugin's author." });
  }
}

/** The first line of what was thrown, and the place. */
export function describeThrown(thrown: unknown): string {
  const { message, stack }: { message?: unknown; stack?: unknown } =
    typeof thrown === 'object' && thrown !== null ? thrown : { message: thrown };
  const line = (typeof message === 'string' && message.trim().split('\n', 1).join('')) || 'no message';
  const [, file, at] = /[/\\]([^/\\\n]{1,200}\.[cm]?[jt]s):(\d+)/.exec(typeof stack === 'string' ? stack : '') ?? [];
  return file === undefined ? line : `${line} (${file}, line ${at})`;
}
