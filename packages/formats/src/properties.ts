import { fileOrigin, type FileOrigin, type SourceFile } from '@allot/core';
import * as E from 'fp-ts/Either';
import { Properties, type PropertyNode } from 'properties-file/parser';

export interface Property {
  readonly key: string;
  readonly value: string;
  readonly origin: FileOrigin;
  /** The lines as written: more than one when a backslash joins them. */
  readonly lines: readonly string[];
}

/** The one thing that Java refuses in a properties file: a `\u` that four hexadecimal digits do not follow. */
export interface MalformedEscape {
  readonly origin: FileOrigin;
}

const MALFORMED_ESCAPE = /^(?:[^\\]|\\[^u]|\\u[\da-fA-F]{4})*\\u(?![\da-fA-F]{4})/;

// The library drops a byte order mark, which Java keeps as text. A line in front prevents that.
const parse = (text: string): readonly PropertyNode[] => new Properties(`\n${text}`).getProperties();

const originOf = (path: string, node: PropertyNode): FileOrigin =>
  fileOrigin(path, node.startingLineNumber - 1, node.leadingWhitespace.length + 1);

/** The library fails without a position, so the text is parsed again with its escapes disarmed. */
function findMalformedEscape(path: string, text: string): MalformedEscape {
  const node = parse(text.replaceAll('u', '\ud800')).find(({ escapedKey, escapedValue }) =>
    MALFORMED_ESCAPE.test(`${escapedKey} ${escapedValue}`.replaceAll('\ud800', 'u')),
  );
  return { origin: node === undefined ? fileOrigin(path) : originOf(path, node) };
}

/** Java's `Properties.load` over a file's bytes as UTF-8: every entry in the order written, repeated keys too. */
export function parseProperties({
  path,
  bytes,
}: Pick<SourceFile, 'path' | 'bytes'>): E.Either<MalformedEscape, readonly Property[]> {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return E.tryCatch(
    () =>
      parse(text).map((node) => ({
        key: node.key,
        value: node.value,
        origin: originOf(path, node),
        lines: node.rawLines,
      })),
    () => findMalformedEscape(path, text),
  );
}
