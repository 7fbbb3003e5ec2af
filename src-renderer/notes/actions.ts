export function createNote(): void {}
