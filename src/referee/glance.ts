/**
 * A glance is one stretch of reading with no `await` in it, such as working out every row of the tracker. No document
 * can change meanwhile, so what the rows have in common is read once, and nothing is kept that could go stale.
 */
let seen: Map<unknown, unknown> | undefined;

export function atAGlance<Result>(read: () => Result): Result {
  const outer = seen;
  seen ??= new Map();
  try {
    return read();
  } finally {
    seen = outer;
  }
}

/** Outside a glance it reads afresh each time. The result is shared, and not to be changed. */
export function oncePerGlance<Result>(read: () => Result): () => Result {
  return () => {
    if (!seen) return read();
    if (!seen.has(read)) seen.set(read, read());
    return seen.get(read) as Result;
  };
}
