export function createCharacter(): void {}
