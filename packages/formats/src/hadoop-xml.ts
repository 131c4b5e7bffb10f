import { atKey, type ConfigFile, type Diagnostic, type OpenFile, type Setting, type SourceFile } from '@allot/core';
import * as E from 'fp-ts/Either';
import { javaTrim } from './java';
import { report } from './rules';
import { elementsOf, parseXml, textOf, type XmlElement } from './xml';

const MOST_INCLUDE_DEPTH = 32;
const MOST_INCLUDES = 1000;

const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

const descendantsOf = (element: XmlElement): readonly XmlElement[] =>
  elementsOf(element).flatMap((child) => (localName(child) === 'property' ? [] : [child, ...descendantsOf(child)]));

function readProperty(property: XmlElement, diagnostics: Diagnostic[]): readonly Setting[] {
  const inner = descendantsOf(property);
  const filled = (name: string): readonly XmlElement[] =>
    inner.filter((element) => localName(element) === name && textOf(element) !== '');
  const [names, valueElement] = [filled('name'), filled('value').at(-1)];
  const nameElement = names.at(-1);
  const key = nameElement ? javaTrim(textOf(nameElement)) : property.attributes.get('name');
  if (key === undefined) {
    if (inner.length > 0) {
      const details = { origin: property.origin, remedy: 'Give it a <name>, in lower case.' };
      diagnostics.push(report('property-dropped', 'Hadoop skips this property: it has no <name>.', details));
    }
    return [];
  }

  const value = valueElement ? textOf(valueElement) : property.attributes.get('value');
  const finalElement = inner.findLast((element) => localName(element) === 'final');
  const final = finalElement ? textOf(finalElement) : property.attributes.get('final');
  const setting: Setting = {
    key,
    value: value ?? '',
    origin: (valueElement ?? nameElement ?? property).origin,
    ...(final === 'true' && { final: true }),
    ...(value === undefined && { empty: true }),
  };
  for (const lost of names.slice(0, -1)) {
    const source = { key: javaTrim(textOf(lost)), origin: lost.origin };
    const message = `Hadoop skips ${source.key}: a later <name> in the same property replaces it.`;
    diagnostics.push(
      report('property-dropped', message, { ...atKey(source), remedy: 'Give each its own <property>.' }),
    );
  }
  if (value === undefined && !inner.some((element) => localName(element) === 'value')) {
    const details = { ...atKey(setting), remedy: 'Give it a <value>, in lower case.' };
    diagnostics.push(report('property-dropped', `Hadoop skips ${key}: it has no <value>.`, details));
  }
  if (final !== 'true' && final?.trim().toLowerCase() === 'true') {
    const details = { ...atKey(setting), remedy: 'Write <final>true</final>, in lower case and without blanks.' };
    diagnostics.push(report('final-ignored', `${key} is not final: Hadoop accepts only exactly "true".`, details));
  }
  return [setting];
}

/** Reads a Hadoop configuration file, with its includes spliced in, as the standard file `name`. */
export function readHadoopXml(top: SourceFile, name: string, open: OpenFile): ConfigFile {
  const settings: Setting[] = [];
  const diagnostics: Diagnostic[] = [];
  let includes = 0;

  function include(element: XmlElement, trail: readonly string[]): void {
    const { origin } = element;
    const href = element.attributes.get('href');
    if (href === undefined) return;
    if (trail.length > MOST_INCLUDE_DEPTH || ++includes > MOST_INCLUDES) {
      const message = `Includes nest more than ${MOST_INCLUDE_DEPTH} deep, or number more than ${MOST_INCLUDES}.`;
      if (diagnostics.at(-1)?.id !== 'input-limit') diagnostics.push(report('input-limit', message, { origin }));
      return;
    }
    // Even a nested include starts from the top file's folder.
    const opened = open(href, top.path);
    const fallback = elementsOf(element).find((child) => localName(child) === 'fallback');
    if (E.isRight(opened) && trail.includes(opened.right.path)) {
      const message = `${opened.right.name} includes itself, directly or through other files; Hadoop overflows its stack.`;
      diagnostics.push(report('xml-include', message, { origin }));
    } else if (E.isRight(opened)) {
      read(opened.right, trail);
    } else if (opened.left.reason === 'refused') {
      diagnostics.push({ ...opened.left.diagnostic, origin });
    } else if (fallback === undefined) {
      const remedy = 'Add the file, or an <xi:fallback/> inside the include.';
      diagnostics.push(report('xml-include', `The included file ${href} is missing.`, { origin, remedy }));
    } else {
      visit(fallback, trail);
    }
  }

  function visit(element: XmlElement, trail: readonly string[]): void {
    if (localName(element) === 'include') return include(element, trail);
    if (localName(element) === 'property') settings.push(...readProperty(element, diagnostics));
    for (const child of elementsOf(element)) visit(child, trail);
  }

  function read(file: SourceFile, trail: readonly string[]): void {
    const parsed = parseXml(file, open);
    if (E.isLeft(parsed)) diagnostics.push(parsed.left);
    else visit(parsed.right.root, [...trail, file.path]);
  }

  read(top, []);
  return { name, path: top.path, settings, diagnostics };
}
