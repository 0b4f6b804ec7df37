export function registerHordes(): void {}
