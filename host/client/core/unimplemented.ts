/** A stand-in must fail loudly where it stops imitating Foundry, or a test could pass on nothing. */
export function unimplemented(what: string): never {
  throw new Error(`${what} is not implemented on the practice table.`);
}

/** Properties that promises, serialisers and test runners probe on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "asymmetricMatch", "$$typeof", "__esModule"]);

/** Wraps a namespace so that reading a member which it lacks throws. */
export function namespace<T extends object>(path: string, members: T): T {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBES.has(key)) return Reflect.get(target, key);
      return unimplemented(`${path}.${key}`);
    },
  });
}

/** For objects that stay open to additions: makes the named members of the real one throw. */
export function lacks(target: object, path: string, names: string[]): void {
  for (const name of names) {
    Object.defineProperty(target, name, { configurable: true, get: () => unimplemented(`${path}.${name}`) });
  }
}
