import type { Character } from '@shared/campaign/character'
import { partyOf } from '@shared/campaign/lookups'
import { LIMITS } from '@shared/limits'
import { elapse } from '@shared/party/clock'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import { changeSettings } from '../state/settings'
import { tellNews } from '../state/tell-news'
import { changeVitals } from '../vitals/change-vitals'

function saveParty(label: string, members: Character[]): void {
  if (members.length <= LIMITS.listLength) changeSettings(label, { party: members.map(({ id }) => id) })
  else notify(`A saved party holds at most ${LIMITS.listLength} characters.`, 'warning')
}

export function joinParty(character: Character): void {
  saveParty(`add ${displayName(character)} to the party`, [...partyOf(campaign), character])
}

export function leaveParty(character: Character): void {
  saveParty(
    `take ${displayName(character)} out of the party`,
    partyOf(campaign).filter(({ id }) => id !== character.id),
  )
}

export function advanceClock(seconds: number): void {
  const { settings, characters, history, news } = elapse(campaign, seconds, newId)
  commit(`let ${duration(seconds)} pass`, { put: [settings, ...characters, ...history] })
  tellNews(news)
}

export function awardKarma(character: Character): void {
  changeVitals(character.id, `award Karma to ${displayName(character)}`, ({ vitals }) => {
    vitals.karma = Math.min(LIMITS.score, vitals.karma + 1)
    return undefined
  })
}
