export function registerAdvancement(): void {}
