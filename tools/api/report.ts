import { join } from 'node:path';
import ts from 'typescript';
import { ROOT, type Package } from '../workspace/packages';

const entriesOf = ({ name, folder, types, exports }: Package): readonly (readonly [name: string, file: string])[] =>
  Object.entries(exports).flatMap(([path, target]) =>
    typeof target === 'string' ? [] : [[join(name, path), join(ROOT, folder, target.types ?? types)] as const],
  );

const printer = ts.createPrinter({ removeComments: true });

function print(declaration: ts.Node): string {
  const text = printer.printNode(ts.EmitHint.Unspecified, declaration, declaration.getSourceFile());
  const statement = ts.isVariableDeclaration(declaration) ? `const ${text};` : text;
  // Moving a declaration to another file of its package changes nothing for its users.
  return statement.replace(/^(export )?(default )?(declare )?/, '').replace(/import\(["']\.[^)]*\)\./g, '');
}

const identifiersIn = (node: ts.Node): readonly ts.Node[] =>
  ts.isIdentifier(node) ? [node] : node.getChildren().flatMap(identifiersIn);

const isTopLevel = (node: ts.Node): boolean =>
  !ts.isSourceFile(node) && (ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node));

function describe(checker: ts.TypeChecker, entry: ts.SourceFile, home: string): string {
  const target = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const seen = new Set<ts.Node>();

  function exportsOf(module: ts.Symbol): readonly string[] {
    const members = checker.getExportsOfModule(module).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    return members.flatMap((member) => {
      const { declarations = [], name } = target(member);
      if (declarations.some(ts.isSourceFile)) {
        return `export namespace ${member.name} {\n${exportsOf(target(member)).join('\n').replace(/^/gm, '    ')}\n}`;
      }
      declarations.forEach((one) => seen.add(one));
      return declarations.map((one) => `export ${name === member.name ? '' : `as ${member.name} `}${print(one)}`);
    });
  }

  const module = checker.getSymbolAtLocation(entry);
  const exported = module ? exportsOf(module) : [];
  const publicCount = seen.size;
  // A set also visits what is added on the way.
  for (const declaration of seen) {
    for (const identifier of identifiersIn(declaration)) {
      const symbol = checker.getSymbolAtLocation(identifier);
      const found = (symbol && target(symbol).declarations) ?? [];
      found
        .filter((one) => isTopLevel(one) && one.getSourceFile().fileName.startsWith(home))
        .forEach((one) => seen.add(one));
    }
  }
  return [...exported, ...[...seen].slice(publicCount).map(print).sort()].join('\n');
}

/** For each built package, what it exports, then the unexported types that those mention. */
export function apiReports(all: readonly Package[]): ReadonlyMap<Package, string> {
  const files = all.flatMap(entriesOf).map(([, file]) => file);
  const program = ts.createProgram(files, { module: ts.ModuleKind.Node20, types: [] });
  const reportOf = (one: Package): string =>
    entriesOf(one)
      .map(([name, file]) => {
        const entry = program.getSourceFile(file);
        if (entry === undefined) throw new Error(`${file} is missing. Run npm run build.`);
        return `// ${name}\n${describe(program.getTypeChecker(), entry, join(ROOT, one.folder, 'dist'))}\n`;
      })
      .join('\n');
  return new Map(all.map((one) => [one, reportOf(one)]));
}
