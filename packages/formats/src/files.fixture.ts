import * as E from 'fp-ts/Either';
import { openConfiguration } from './configuration';
import { readHadoopXml } from './hadoop-xml';

export const fileOf = (path, text, bytes = Buffer.from(text)) => ({ path, name: path, text, bytes });

export const openerOf = (texts) => (path) =>
  path in texts
    ? E.right(fileOf(path, texts[path]))
    : E.left({
        reason: path.startsWith('http') ? 'refused' : 'missing',
        diagnostic: { id: 'not-opened', severity: 'error', message: path },
      });

export const property = (name, value, more = '') =>
  `<property><name>${name}</name><value>${value}</value>${more}</property>`;

/** The first line is the root's, so the properties start on line 2. */
export const document = (...lines) => ['<configuration xmlns:xi="xi">', ...lines, '</configuration>'].join('\n');

export const read = (text, others = {}) =>
  readHadoopXml(fileOf('a.xml', text), 'a.xml', openerOf({ 'a.xml': text, ...others }));

export function configurationOf(texts, { overrides = [], environment = {} } = {}) {
  const files = Object.entries(texts).map(([name, text]) => readHadoopXml(fileOf(name, text), name, openerOf(texts)));
  return openConfiguration({ files, overrides, environment }, Object.keys(texts));
}
