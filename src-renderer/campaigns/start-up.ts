export async function startUp(): Promise<void> {}
