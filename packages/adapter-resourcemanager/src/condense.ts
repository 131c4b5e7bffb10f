const [START, END] = ['<node>', '</node>'];

function between(text: string, name: string): string {
  const start = text.indexOf(`<${name}>`);
  return start < 0 ? '' : text.slice(start, text.lastIndexOf(`</${name}>`));
}

/** Nodes with the same text here are alike in all that allot reads. */
function likenessOf(node: string): string {
  const total = between(node, 'totalResource');
  return total === '' || !node.includes(END) ? node : between(node, 'state') + between(node, 'nodeLabels') + total;
}

/**
 * The XML of 10,000 nodes would take gigabytes as a tree. This keeps the first node of each kind, on its line, and
 * gives it a `<times>`: how many nodes it stands for.
 */
export function condenseNodes(xml: string): string {
  const [head = '', ...nodes] = xml.split(START);
  const kinds = new Map<string, { readonly first: number; times: number }>();
  const kindOfEach = nodes.map((node, index) => {
    const likeness = likenessOf(node);
    const kind = kinds.get(likeness) ?? { first: index, times: 0 };
    kind.times++;
    kinds.set(likeness, kind);
    return kind;
  });
  const kept = nodes.map((node, index) => {
    const [kind, end] = [kindOfEach[index], node.indexOf(END)];
    if (kind?.first === index || end < 0) return `${START}<times>${kind?.times ?? 1}</times>${node}`;
    return '\n'.repeat(node.slice(0, end).split('\n').length - 1) + node.slice(end + END.length);
  });
  return head + kept.join('');
}
