/** A token's footprint in grid squares. Tokens of one side share a `side`. */
export interface Footprint {
  id: string;
  x: number;
  y: number;
  width: number;
  height: number;
  side: number;
  /** It can threaten and flank. */
  standing: boolean;
}

export const middleOf = ({ x, y, width, height }: Pick<Footprint, "x" | "y" | "width" | "height">) => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** Squares between the nearest squares of two tokens, a diagonal counting as one. Neighbours are 1 apart. */
export function squaresBetween(a: Footprint, b: Footprint): number {
  const gap = (from: number, size: number, otherFrom: number, otherSize: number) =>
    Math.max(from - otherFrom - otherSize, otherFrom - from - size) + 1;
  return Math.max(0, Math.round(Math.max(gap(a.x, a.width, b.x, b.width), gap(a.y, a.height, b.y, b.height))));
}

/** The stretch of the line from `a` to `b`, as fractions of it, that lies inside a footprint. */
function crossing(a: Footprint, b: Footprint, { x, y, width, height }: Footprint) {
  const [from, to] = [middleOf(a), middleOf(b)];
  const span = (start: number, end: number, low: number, size: number): [number, number] => {
    if (start === end) return start > low && start < low + size ? [-Infinity, Infinity] : [Infinity, -Infinity];
    const [p, q] = [(low - start) / (end - start), (low + size - start) / (end - start)];
    return [Math.min(p, q), Math.max(p, q)];
  };
  const [across, down] = [span(from.x, to.x, x, width), span(from.y, to.y, y, height)];
  const [enters, leaves] = [Math.max(across[0], down[0], 0), Math.min(across[1], down[1], 1)];
  return { passes: enters < leaves, opposite: [across, down].some(([low, high]) => low === enters && high === leaves) };
}

export function threatsTo(token: Footprint, all: readonly Footprint[]): Footprint[] {
  return all.filter((other) => other.side !== token.side && other.standing && squaresBetween(token, other) <= 1);
}

/** An ally stands on the far side: the line between the two passes through opposite sides or corners of the target. */
export function isFlanking(attacker: Footprint, target: Footprint, all: readonly Footprint[]): boolean {
  if (squaresBetween(attacker, target) > 1) return false;
  return threatsTo(target, all).some((ally) => {
    const { passes, opposite } = crossing(attacker, ally, target);
    return ally.id !== attacker.id && ally.side === attacker.side && passes && opposite;
  });
}

/** The creature nearest the target that stands in the line of the attack. */
export function coverBetween(attacker: Footprint, target: Footprint, all: readonly Footprint[]): Footprint | undefined {
  const inLine = all.filter(
    (other) =>
      other.id !== attacker.id && other.id !== target.id && other.standing && crossing(attacker, target, other).passes,
  );
  return inLine.sort((a, b) => squaresBetween(a, target) - squaresBetween(b, target))[0];
}
