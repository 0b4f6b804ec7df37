/** The name and picture on a limited sheet. A token's own actor shows the token's, which may be a disguise. */
export function limitedFace({ name, img, token }: Actor.Implementation) {
  return token ? { name: token.name, img: token.texture.src || CONST.DEFAULT_TOKEN } : { name, img };
}
