import type { Encounter } from '@shared/campaign/encounter'
import { entriesBetween } from '@shared/campaign/log'
import { attackOn } from '@shared/encounter/aim'
import type { Fight } from '@shared/encounter/fight'
import { narrate } from '@shared/encounter/narrate'
import { findFighter, labelOf, vehiclesOf } from '@shared/encounter/roster'
import { STYLES } from '@shared/rules/styles'
import { useEffect, useRef, type RefObject } from 'react'
import { namerOf } from '../../fights/log/read-log'
import { campaign } from '../../state/campaign'
import { say } from '../../state/speech'
import { briefOdds } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'
import { controlShowing } from './use-runner-keys'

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

function spokenAim(fight: Fight, aim: Aim): string {
  const [acting, { target }] = [findFighter(fight, fight.actingId), aim]
  if (!aim.choosing || !acting || !target) return ''
  const odds = briefOdds(fight, aim, target).replace(' ·', ',')
  if (fight.order === 'tactical') return odds
  const { weapon, style = 'standard' } = attackOn(fight, acting, target, aim.chosen)
  return `${weapon}, ${STYLES[style].name}: ${odds}`
}

/** Read from the screen, like the keys: the question that is waiting, and what Enter would do. */
function promptOf(runner: HTMLElement): string[] {
  const enter = controlShowing(runner, 'Enter')
  const label = [...(enter?.childNodes ?? [])].filter(({ nodeName }) => nodeName !== 'KBD')
  return [
    runner.querySelector('.question h2')?.textContent ?? '',
    enter ? `Enter: ${label.map(({ textContent }) => textContent).join('')}` : '',
  ]
}

/** Tells a screen reader what has happened, whose turn it is, and what can be done about it. */
export function useSpokenFight(
  runner: RefObject<HTMLElement | null>,
  encounter: Encounter,
  fight: Fight,
  aim: Aim,
): void {
  const heard = useRef({ entries: encounter.logLength - 1, turn: '', prompt: '' })
  useEffect(() =>
    say('fight', () => {
      if (!runner.current) return []
      const last = heard.current
      const results = resultsSince(last.entries, encounter, fight)
      const turn = turnOf(fight)
      const prompt = [...promptOf(runner.current), spokenAim(fight, aim)]
      heard.current = { entries: encounter.logLength, turn, prompt: prompt.join() }
      const movedOn = results.length > 0 || turn !== last.turn
      if (!movedOn && prompt.join() === last.prompt) return []
      return [...results, movedOn ? turn : '', ...prompt]
    }),
  )
}
