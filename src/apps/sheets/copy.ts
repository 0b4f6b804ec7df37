/** The data for a new item like this one. */
export const copyOf = (item: Item.Implementation) => (item.pack ? game.items.fromCompendium(item) : item.toObject());
