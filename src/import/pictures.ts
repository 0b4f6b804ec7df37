/** dnd5e's own pictures are not installed with this system. For an item, ours also take the place of Foundry's stock. */
export function ownPicture(path: string, isItem = false): string | undefined {
  const isStock = /^\/?(systems\/|icons\/svg\/)/.test(path) || (isItem && path.startsWith("icons/"));
  return !isStock && /\.(avif|bmp|gif|jpe?g|png|svg|webp)(\?.*)?$/i.test(path.slice(0, 2000)) ? path : undefined;
}
