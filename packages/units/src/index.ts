export { formatMemory } from './human';
export { formatJvmSize, parseJvmSize, type JvmUnit } from './jvm-size';
export {
  compareQuantities,
  convert,
  formatQuantity,
  parseQuantity,
  parseUnit,
  UNITS,
  type Quantity,
  type Unit,
  type UnitError,
} from './quantity';
