export { decodeStructured } from './structured-decode';
export { parseStructured, type Structured } from './structured-document';
export { structuredRules } from './structured-rules';
export { structuredFromXml } from './structured-xml';
export { scalarText, structuredSettings } from './structured-settings';
