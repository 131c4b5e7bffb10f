import type { Diagnostic, SourceFile } from '@allot/core';
import * as O from 'fp-ts/Option';
import { locator } from './positions';
import { report } from './rules';

const DECLARED = /^<\?xml\s[^>]*?\bencoding\s*=\s*["']([\w.-]{1,40})["']/;

// Families in which Java has names that the web's list lacks.
const JAVA_ONLY = /^(?:(?:cp|ibm|ms|windows|iso|ucs|utf)[-_]?\d|x-|mac|euc)/i;

const isKnown = (label: string): boolean => JAVA_ONLY.test(label) || O.isSome(O.tryCatch(() => new TextDecoder(label)));

/** What the first bytes show the file to be, if it takes more than a byte for each character. */
function wideEncodingOf([first, second, third, fourth]: Uint8Array): string | undefined {
  if (first === 0 && second === 0) return 'UTF-32BE';
  if (first === 0 || first === 0xfe) return 'UTF-16BE';
  if (second !== 0 && first !== 0xff) return undefined;
  return third === 0 && fourth === 0 ? 'UTF-32LE' : 'UTF-16LE';
}

function declarationFault(label: string, wide: string | undefined): string | undefined {
  if (!isKnown(label)) return `Java knows no encoding named ${label}.`;
  const name = label
    .toUpperCase()
    .replace(/^UTF_?(?=\d)/, 'UTF-')
    .replace(/^(ISO-10646-)?UCS-2$/, 'UTF-16');
  const declaresWide = /^UTF-(16|32)/.test(name);
  if (wide === undefined ? !declaresWide : declaresWide && wide.startsWith(name)) return undefined;
  return `The file declares ${label}, but ${wide === undefined ? 'is not saved that way' : `is saved as ${wide}`}.`;
}

/** Java's XML parsers stop at a byte that is not UTF-8 or ASCII, even inside a comment. Other encodings forgive. */
function badOffset({ text, bytes }: SourceFile, label: string): number {
  if (/^(us-)?ascii$/i.test(label)) return text.search(/[\x80-\uffff]/);
  const offset = /^utf-?8$/i.test(label) ? text.indexOf('\uFFFD') : -1;
  const isWritten = (byte: number, i: number): boolean =>
    byte === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd;
  return offset < 0 || bytes.some(isWritten) ? -1 : offset;
}

/** The error for a file whose bytes are not in the encoding that it declares. */
export function encodingFault(file: SourceFile): Diagnostic | undefined {
  const fault = (message: string, offset: number): Diagnostic =>
    report('xml-encoding', message, {
      origin: locator(file.path, file.text)(offset),
      remedy: 'Save the file as UTF-8, with encoding="UTF-8" or no encoding in its XML declaration.',
    });
  const wide = wideEncodingOf(file.bytes);
  const label = DECLARED.exec(file.text)?.[1] ?? wide ?? 'UTF-8';
  const contradiction = declarationFault(label, wide);
  if (contradiction !== undefined) return fault(`${contradiction} Hadoop cannot read it.`, 0);
  const offset = badOffset(file, label);
  return offset < 0 ? undefined : fault(`A byte here is not valid ${label}, so Hadoop cannot read the file.`, offset);
}
