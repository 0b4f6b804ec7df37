export function registerStealth(): void {}
