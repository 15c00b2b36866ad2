/** A shallow copy of the same class. No constructor runs, since a subclass's may take any arguments. */
export function clone<T extends object>(value: T): T {
  return Object.assign(Object.create(Object.getPrototypeOf(value) as object) as T, value);
}
