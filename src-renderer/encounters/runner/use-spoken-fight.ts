import type { Encounter } from '@shared/campaign/encounter'
import { entriesBetween } from '@shared/campaign/log'
import { attackOn } from '@shared/encounter/aim'
import type { Fight } from '@shared/encounter/fight'
import { narrate } from '@shared/encounter/narrate'
import { findFighter, labelOf, vehiclesOf } from '@shared/encounter/roster'
import { STYLES } from '@shared/rules/styles'
import { useEffect, useRef } from 'react'
import { namerOf } from '../../fights/log/read-log'
import type { OfferList } from '../../fights/offer-list'
import { promptOf } from '../../fights/prompt'
import { campaign } from '../../state/campaign'
import { say } from '../../state/speech'
import type { StageNow } from '../offers/stage'
import { briefOdds } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'

/** A GM who runs ahead of the voice hears only the latest. */
const MOST_ENTRIES = 3

function resultsSince(heard: number, { id, logLength }: Encounter, fight: Fight): string[] {
  return entriesBetween(campaign, id, Math.max(0, heard, logLength - MOST_ENTRIES), logLength)
    .flatMap((entry) => narrate(entry.events, namerOf(entry), vehiclesOf(fight)))
    .map(({ text }) => text)
}

function turnOf(fight: Fight): string {
  const acting = findFighter(fight, fight.actingId)
  return acting && fight.steps.length === 0 ? `${labelOf(fight, acting)} acts.` : ''
}

function spokenAim(fight: Fight, stage: StageNow, aim: Aim): string {
  const { choosing, target, chosen } = aim
  if (!choosing || !target || !('fighter' in stage)) return ''
  const odds = briefOdds(fight, aim, target).replace(' ·', ',')
  if (stage.type === 'resolve') return odds
  const { weapon, style = 'standard' } = attackOn(fight, stage.fighter, target, chosen)
  return `${weapon}, ${STYLES[style].name}: ${odds}`
}

/** Tells a screen reader what has happened, whose turn it is, and what can be done about it. */
export function useSpokenFight(
  encounter: Encounter,
  fight: Fight,
  stage: StageNow,
  aim: Aim,
  offers: OfferList,
): void {
  const heard = useRef({ entries: encounter.logLength - 1, turn: '', prompt: '' })
  useEffect(() => {
    say('fight', () => {
      const last = heard.current
      const results = resultsSince(last.entries, encounter, fight)
      const turn = turnOf(fight)
      const prompt = [...promptOf(fight, offers), spokenAim(fight, stage, aim)]
      heard.current = { entries: encounter.logLength, turn, prompt: prompt.join() }
      const movedOn = results.length > 0 || turn !== last.turn
      if (!movedOn && prompt.join() === last.prompt) return []
      return [...results, movedOn ? turn : '', ...prompt]
    })
  })
  // A fight that has been left has nothing more to say.
  useEffect(() => () => say('fight', () => []), [])
}
