import type { Diagnostic, FileOrigin, OpenFile, SourceFile } from '@allot/core';
import { parseXml as parse, XmlElement as ParsedElement, XmlText } from '@rgrove/parse-xml';
import * as E from 'fp-ts/Either';
import { locator } from './positions';
import { report } from './rules';
import { encodingFault, syntaxFault } from './xml-faults';

export interface XmlElement {
  /** As written, with any prefix. */
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  /** Text and elements; comments are gone, and text on either side of one stays apart. */
  readonly children: readonly XmlNode[];
  readonly origin: FileOrigin;
}

export type XmlNode = XmlElement | string;

export interface XmlDocument {
  readonly root: XmlElement;
  /** Where the DOCTYPE stands, if there is one. */
  readonly doctype?: FileOrigin;
}

export const elementsOf = ({ children }: XmlElement): readonly XmlElement[] =>
  children.filter((child) => typeof child !== 'string');

/** All the text inside a node. */
export const textOf = (node: XmlNode): string => (typeof node === 'string' ? node : node.children.map(textOf).join(''));

const MOST_DEPTH = 500;
const MOST_ENTITY_CHARACTERS = 1_000_000;
const ENTITY_DECLARATION = /<!ENTITY\s+([^\s%]+)\s+(SYSTEM\s+)?(?:"([^"]*)"|'([^']*)')/g;
// XML forbids this character, so it can stand on both sides of an entity's name until the tree is built.
const MARK = '\uFFFF';

/** Carries a diagnostic out of the recursion. */
class Fault extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

interface Entities {
  readonly declared: ReadonlyMap<string, () => Pick<SourceFile, 'path' | 'text'>>;
  budget: number;
}

function declaredEntities(file: SourceFile, open: OpenFile | undefined): Entities {
  const declarations = [...file.text.matchAll(ENTITY_DECLARATION)].reverse();
  const declared = declarations.map(([, name = '', external, double, single]) => {
    const text = double ?? single ?? '';
    const content = (): Pick<SourceFile, 'path' | 'text'> => {
      if (!external) return { path: file.path, text };
      const opened = open?.(text, file.path);
      if (opened === undefined) return { path: file.path, text: '' };
      if (E.isRight(opened)) return { ...opened.right, text: opened.right.text.replace(/^<\?xml[^>]*>/, '') };
      if (opened.left.reason === 'refused') throw new Fault(opened.left.diagnostic);
      const origin = locator(file.path, file.text)(file.text.indexOf(`&${name};`));
      throw new Fault(report('xml-include', `The file of the entity &${name}; is missing.`, { origin }));
    };
    return [name, content] as const;
  });
  return { declared: new Map(declared), budget: MOST_ENTITY_CHARACTERS };
}

function build(path: string, text: string, entities: Entities, depth: number, fixed?: FileOrigin): XmlDocument {
  const locate = fixed === undefined ? locator(path, text) : (): FileOrigin => fixed;

  const expand = (content: string, level: number, origin: FileOrigin): readonly XmlNode[] =>
    content.split(MARK).flatMap((piece, index) => {
      const entity = index % 2 === 1 ? entities.declared.get(piece)?.() : undefined;
      if (entity === undefined) return [piece];
      entities.budget -= entity.text.length + 50;
      if (entities.budget < 0) {
        throw new Fault(report('input-limit', 'Entities expand to more than a million characters.', { origin }));
      }
      const place = entity.path === path ? origin : undefined;
      return build(entity.path, `<entity>${entity.text}</entity>`, entities, level + 1, place).root.children;
    });

  const convert = (element: ParsedElement, level: number): XmlElement => {
    const origin = locate(element.start);
    if (level > MOST_DEPTH) {
      throw new Fault(report('input-limit', `Elements or entities nest more than ${MOST_DEPTH} deep.`, { origin }));
    }
    const attributes = new Map<string, string>();
    for (const name in element.attributes) {
      attributes.set(
        name,
        expand(element.attributes[name] ?? '', level, origin)
          .map(textOf)
          .join(''),
      );
    }
    const children = element.children.flatMap((child) => {
      if (child instanceof ParsedElement) return convert(child, level + 1);
      if (!(child instanceof XmlText)) return [];
      return child.text.includes(MARK) ? expand(child.text, level, origin) : child.text;
    });
    return { name: element.name, attributes, children, origin };
  };

  try {
    const document = parse(text, {
      includeOffsets: true,
      preserveComments: true,
      preserveDocumentType: true,
      resolveUndefinedEntity: (reference) => {
        const name = reference.slice(1, -1);
        return entities.declared.has(name) ? `${MARK}${name}${MARK}` : undefined;
      },
    });
    const doctype = document.children.find(({ type }) => type === 'doctype');
    return { root: convert(document.root as ParsedElement, depth), doctype: doctype && locate(doctype.start) };
  } catch (error) {
    if (error instanceof Fault) throw error;
    if (!(error instanceof RangeError)) throw new Fault(syntaxFault(error, text, locate));
    const origin = locate(0);
    throw new Fault(report('input-limit', `Elements or entities nest more than ${MOST_DEPTH} deep.`, { origin }));
  }
}

/** Parses XML into a tree with positions. External entities are read through `open`, and are empty without it. */
export function parseXml(file: SourceFile, open?: OpenFile): E.Either<Diagnostic, XmlDocument> {
  const undecodable = encodingFault(file);
  if (undecodable !== undefined) return E.left(undecodable);
  return E.tryCatch(
    () => build(file.path, file.text, declaredEntities(file, open), 0),
    (fault) => (fault as Fault).diagnostic,
  );
}
