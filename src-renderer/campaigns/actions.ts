export const isCampaignOpen = (): boolean => true
export async function pickCampaign(): Promise<void> {}
export async function saveCopy(): Promise<void> {}
export async function closeCampaign(): Promise<void> {}
