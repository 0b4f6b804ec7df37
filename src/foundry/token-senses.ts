export function registerTokenSenses(): void {}
