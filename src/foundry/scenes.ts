const LEVEL = "defaultLevel0000";

/** Generation 14's scenes have no `background`. The map lies on a level, and each token stands on one. */
export function withMap<Source extends { name: string; tokens?: unknown }>(scene: Source, src: string): Source {
  if (game.release.generation < 14) return { ...scene, background: { src } };
  return {
    ...scene,
    levels: [{ _id: LEVEL, name: scene.name, background: { src } }],
    initialLevel: LEVEL,
    tokens: (scene.tokens as object[] | undefined)?.map((token) => ({ ...token, level: LEVEL })),
  };
}

/** The address of the map that a token stands on. */
export function mapUnder(token: TokenDocument.Implementation): string | undefined {
  // The types for both generations describe 13's scene.
  type Ground = { _id: string; background?: { src?: string }; levels?: Ground[] };
  const scene = token.parent?.toObject() as Ground | undefined;
  const { level } = token as { level?: string };
  const ground = game.release.generation < 14 ? scene : scene?.levels?.find(({ _id }) => _id === level);
  return ground?.background?.src;
}
