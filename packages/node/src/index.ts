export { builtInRegistry } from './built-ins';
