export function createEncounter(): void {}
