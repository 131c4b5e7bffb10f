import type { ConfigFile, Diagnostic, FileOrigin, OpenFile, Setting, SourceFile } from '@allot/core';
import * as E from 'fp-ts/Either';
import { attributeOf, propertyReader } from './property-reader';
import { report } from './rules';
import { parseXml, type XmlElement } from './xml';
import { localName } from './xml-names';

const MOST_INCLUDE_DEPTH = 32;
const MOST_INCLUDES = 1000;
const MOST_INCLUDED_BYTES = 4 << 20;

/** What the top file and its includes have given so far. */
interface Reading {
  readonly open: OpenFile;
  readonly settings: Setting[];
  readonly diagnostics: Diagnostic[];
  includes: number;
  includedBytes: number;
}

/** Splices a file in, and says whether it is there. `trail` holds the files that led here. */
function include(reading: Reading, href: string, origin: FileOrigin, trail: readonly string[]): 'found' | 'missing' {
  const { diagnostics } = reading;
  const refuse = (message: string): 'found' => {
    reading.includes = Infinity;
    diagnostics.push(report('input-limit', message, { origin }));
    return 'found';
  };
  if (reading.includes === Infinity) return 'found';
  if (trail.length > MOST_INCLUDE_DEPTH || ++reading.includes > MOST_INCLUDES) {
    return refuse(`Includes nest more than ${MOST_INCLUDE_DEPTH} deep, or number more than ${MOST_INCLUDES}.`);
  }
  const opened = reading.open(href);
  if (E.isLeft(opened)) {
    if (opened.left.reason === 'missing') return 'missing';
    diagnostics.push({ ...opened.left.diagnostic, origin });
  } else if (trail.includes(opened.right.path)) {
    const message = `${opened.right.name} includes itself, directly or through other files; Hadoop overflows its stack.`;
    diagnostics.push(report('xml-include', message, { origin }));
  } else {
    reading.includedBytes += opened.right.bytes.length;
    if (reading.includedBytes > MOST_INCLUDED_BYTES) return refuse('The included files add up to more than 4 MiB.');
    read(reading, opened.right, trail);
  }
  return 'found';
}

function walk(reading: Reading, root: XmlElement, trail: readonly string[]): void {
  const properties = propertyReader((diagnostic) => reading.diagnostics.push(diagnostic));
  // Hadoop keeps one pair of flags for a whole file, so an include inside a fallback shares them with the outer one.
  let missing: Diagnostic | undefined;
  let inFallback = false;

  function startInclude(element: XmlElement): void {
    const href = attributeOf(element, 'href');
    if (href === undefined || include(reading, href, element.origin, trail) === 'found') return;
    const remedy = 'Add the file, or an <xi:fallback/> inside the include.';
    missing = report('xml-include', `The included file ${href} is missing.`, { origin: element.origin, remedy });
  }

  function endInclude(): void {
    if (missing && !inFallback) reading.diagnostics.push(missing);
    [missing, inFallback] = [undefined, false];
  }

  function visit(node: XmlElement): void {
    const tag = localName(node.name);
    if (tag === 'include') startInclude(node);
    if (tag === 'fallback') inFallback = true;
    properties.start(node);
    for (const child of node.children) {
      if (typeof child === 'string') properties.text(child);
      else visit(child);
    }
    const setting = properties.end(node);
    if (setting && (missing || !inFallback)) reading.settings.push(setting);
    if (tag === 'include') endInclude();
  }

  visit(root);
}

function read(reading: Reading, file: SourceFile, trail: readonly string[]): void {
  const parsed = parseXml(file, reading.open);
  if (E.isLeft(parsed)) reading.diagnostics.push(parsed.left);
  else walk(reading, parsed.right.root, [...trail, file.path]);
}

/** Reads a Hadoop configuration file, with its includes spliced in, as the standard file `name`. */
export function readHadoopXml(top: SourceFile, name: string, open: OpenFile): ConfigFile {
  // Even a nested include starts from the top file's folder.
  const reading: Reading = {
    open: (href, beside = top.path) => open(href, beside),
    settings: [],
    diagnostics: [],
    includes: 0,
    includedBytes: 0,
  };
  read(reading, top, []);
  return { name, path: top.path, settings: reading.settings, diagnostics: reading.diagnostics };
}
