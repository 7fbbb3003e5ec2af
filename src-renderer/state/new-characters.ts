import { campaign } from './campaign'

const madeSinceLaunch = new Set<string>()

export function noteNewCharacters(ids: string[]): void {
  for (const id of ids) madeSinceLaunch.add(id)
}

/** Just made, and nothing has happened to them yet: their first scores are no part of their history. */
export function isBeingWrittenUp(id: string): boolean {
  return madeSinceLaunch.has(id) && !campaign.all('history').some(({ characterId }) => characterId === id)
}
