import { cursor, type Structured } from './structured-document';
import { once, type Place } from './structured-place';
import { elementsOf, textOf, type XmlElement } from './xml';

function byName(element: XmlElement): readonly (readonly [string, readonly [XmlElement, ...XmlElement[]]])[] {
  const groups = new Map<string, [XmlElement, ...XmlElement[]]>();
  for (const child of elementsOf(element)) {
    if (groups.get(child.name)?.push(child) === undefined) groups.set(child.name, [child]);
  }
  return [...groups];
}

function dataOf(element: XmlElement): unknown {
  const children = byName(element).map(([name, all]) => [name, all.length > 1 ? all.map(dataOf) : dataOf(all[0])]);
  if (children.length === 0) return textOf(element);
  const attributes = [...element.attributes].map(([name, value]) => [name.replace(/^xsi:/, ''), value]);
  return Object.fromEntries([...attributes, ...children]);
}

function placeOf(element: XmlElement): Place {
  const placeOfAll = (all: readonly [XmlElement, ...XmlElement[]]): Place =>
    all.length === 1
      ? placeOf(all[0])
      : { origin: () => all[0].origin, members: once(() => new Map(all.map((one, i) => [String(i), placeOf(one)]))) };
  return {
    origin: () => element.origin,
    members: once(() => new Map(byName(element).map(([name, all]) => [name, placeOfAll(all)]))),
  };
}

/**
 * XML that stands for data, as Java's web services write it: a mapping from the root's name to its content.
 * An element without elements is its text, and a repeated element is a list.
 */
export function structuredFromXml(root: XmlElement): Structured {
  const document: XmlElement = { name: '', attributes: new Map(), children: [root], origin: root.origin };
  return cursor(
    dataOf(document),
    [],
    once(() => placeOf(document)),
  );
}
