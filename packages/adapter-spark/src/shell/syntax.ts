import type { Origin } from '@allot/core';

interface Placed {
  readonly origin: Origin;
  readonly quoted: boolean;
}

export interface Parameter extends Placed {
  readonly kind: 'parameter';
  readonly name: string;
  /** As in `${name[subscript]}`. */
  readonly subscript?: string;
  /** As in `${name:-operand}`; `length` for `${#name}`. */
  readonly operator?: string;
  readonly operand: readonly Part[];
}

/** A stretch of a word, before expansion. */
export type Part =
  | Parameter
  | (Placed & { readonly kind: 'text'; readonly text: string })
  | (Placed & { readonly kind: 'arithmetic'; readonly expression: readonly Part[] })
  | (Placed & { readonly kind: 'output'; readonly body: Statement })
  | (Placed & { readonly kind: 'opaque'; readonly written: string });

export interface Token {
  readonly parts: readonly Part[];
  readonly origin: Origin;
}

export interface Assignment {
  readonly name: string;
  readonly append: boolean;
  /** `element` is `name[i]=value`. */
  readonly shape: 'scalar' | 'array' | 'element';
  readonly values: readonly Token[];
  readonly origin: Origin;
}

/** What ends a command whose next line holds more flags. */
export interface Cut {
  readonly cause: 'comment' | 'blank-after-backslash' | 'empty-line' | 'no-backslash';
  readonly origin: Origin;
}

export interface Simple {
  readonly kind: 'simple';
  readonly assignments: readonly Assignment[];
  /** The operands of `export` and its kin, which are assignments too. */
  readonly declared: readonly Assignment[];
  readonly tokens: readonly Token[];
  readonly origin: Origin;
  readonly cut?: Cut;
}

export interface Arm {
  readonly patterns: readonly Token[];
  readonly body: Statement;
}

export type Statement =
  | Simple
  | { readonly kind: 'sequence'; readonly statements: readonly Statement[] }
  | { readonly kind: 'subshell' | 'not'; readonly body: Statement }
  | { readonly kind: 'if'; readonly condition: Statement; readonly yes: Statement; readonly no: Statement }
  | { readonly kind: 'and' | 'or'; readonly condition: Statement; readonly body: Statement }
  | { readonly kind: 'case'; readonly subject: Token; readonly arms: readonly Arm[] }
  | { readonly kind: 'while'; readonly condition: Statement; readonly body: Statement }
  | { readonly kind: 'for'; readonly name: string; readonly items?: readonly Token[]; readonly body: Statement }
  | { readonly kind: 'function'; readonly name: string; readonly body: Statement }
  | { readonly kind: 'test'; readonly tokens: readonly Token[] }
  | { readonly kind: 'calculation'; readonly expression: readonly Part[] };

export const sequence = (statements: readonly Statement[]): Statement => ({ kind: 'sequence', statements });
