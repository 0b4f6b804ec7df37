export function registerOpponents(): void {}
