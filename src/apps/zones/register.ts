export function registerZones(): void {}
