/** The shape of stored data. Raise it, with a migration, whenever a released field changes its meaning. */
export const FORMAT_VERSION = 1;
