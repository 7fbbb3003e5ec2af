import { beingOf, type Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import { withAnd } from '@shared/numbers'
import { crowdedOut, killedByClock, type Dying } from '@shared/party/clock'
import { giveFirstAid } from '@shared/party/first-aid'
import { firstAidTest, healerAfter } from '@shared/rules/contests'
import { bleedsOutIn } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { succeeds } from '@shared/rules/tests'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { closerOfLatest, openPanel } from '../state/panels'
import { newId } from '../state/random'
import { tellNews } from '../state/tell-news'
import { atLeisure } from './at-leisure'

/** Empty where an attempt at first aid costs nobody their life, or their own chance. */
export function firstAidCaution(patient: Character, seconds: number): string {
  const names = (all: Dying[]): string => withAnd(all.map(({ character }) => displayName(character)))
  const dying = killedByClock(campaign, seconds)
  const late = seconds > 0 ? crowdedOut(campaign, patient.id, seconds) : []
  return [
    dying.length > 0 && `${names(dying)} will bleed to death before it is done.`,
    late.length > 0 && `After this, one healer has no time for ${names(late)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Answers with a way to withdraw the roll. `onDone` follows a roll that stands. */
export function attemptFirstAid(
  healer: Character,
  patient: Character,
  seconds: number,
  onDone: () => void,
): () => void {
  const { acting, resisting } = firstAidTest(
    healerAfter(beingOf(healer), seconds),
    beingOf(patient),
    settingsOf(campaign).rules,
  )
  openPanel('dice', {
    request: {
      title: `${displayName(healer)}: first aid for ${displayName(patient)}`,
      acting,
      resisting,
      characterId: healer.id,
      caution: () => firstAidCaution(patient, seconds),
      restate() {
        const [who, whom] = [atLeisure(healer), atLeisure(patient)]
        if (!who || !whom || who.vitals.down || bleedsOutIn(whom.vitals) === null) return null
        return firstAidTest(healerAfter(who, seconds), whom, settingsOf(campaign).rules)
      },
      onSettled({ degree }) {
        const now = campaign.get('character', patient.id)
        if (!now) return
        const { put, news } = giveFirstAid(
          campaign,
          { healer, patient: now, success: succeeds(degree), seconds },
          newId,
        )
        commit(`first aid for ${displayName(now)}`, { put })
        tellNews(news)
        onDone()
      },
    },
  })
  return closerOfLatest()
}
