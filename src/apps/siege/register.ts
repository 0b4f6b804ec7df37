export function registerSiege(): void {}
