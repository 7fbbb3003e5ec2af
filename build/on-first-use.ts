/**
 * Stands for the object that `make` returns, and calls it when a property is first read. From then on the stand-in
 * simply inherits from that object, so reading through it costs next to nothing.
 */
export function onFirstUse<T extends object>(make: () => T): T {
  const made = (): object => Object.setPrototypeOf(standIn, make()) as object
  const standIn = Object.create(
    new Proxy({}, { get: (_, key): unknown => Reflect.get(made(), key), has: (_, key) => key in made() }),
  ) as T
  return standIn
}
