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

/** The first line of what was thrown. */
export function describeThrown(thrown: unknown): string {
  const message = typeof thrown === 'object' && thrown !== null && 'message' in thrown ? thrown.message : thrown;
  return (typeof message === 'string' && message.trim().split('\n', 1).join('')) || 'no message';
}
