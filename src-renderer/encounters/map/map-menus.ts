import type { Action } from '@shared/encounter/actions'
import { thenOn } from '@shared/encounter/countdown/next-action'
import { movesOf, type Placed } from '@shared/encounter/map/reach'
import { isSeenIn, withRevealed } from '@shared/encounter/map/revealing'
import type { Zone } from '@shared/encounter/map/state'
import { findFighter, nameOf } from '@shared/encounter/roster'
import { displayName } from '@shared/rules/sheet'
import type { Running } from '../../fights/running'
import { say } from '../../state/speech'
import type { MenuEntry } from '../../ui/Menu'
import type { StageNow } from '../offers/stage'
import type { Aim } from '../turn/use-aim'
import { zoneOdds } from './zone-odds'

export interface MapMoment extends Running {
  stage: StageNow
  aim: Aim
}

/** Where the acting fighter can go, each with its price and the odds from there. In the tactical order a move is declared. */
export function moveEntries({ stage, aim, send }: MapMoment, only?: Zone): MenuEntry[] {
  if (stage.type !== 'turn') return []
  const { fight, fighter } = stage
  return movesOf(fight, fighter)
    .filter((zone) => !only || zone === only)
    .map((zone) => {
      const action: Action = { type: 'move', zoneId: zone.id }
      const move = [`Move to ${displayName(zone)}`, thenOn(fight, fighter, action)].filter(Boolean).join(', ')
      return {
        text: [move, zoneOdds(fight, aim, zone.id)].filter(Boolean).join(': '),
        run: () => send({ type: 'act', fighterId: fighter.id, action }),
      }
    })
}

function reveal({ fight: { map }, send }: Running, zones: Zone[], revealed: boolean): void {
  if (
    map &&
    send({
      type: 'set-map',
      map: withRevealed(
        map,
        zones.map(({ id }) => id),
        revealed,
      ),
    })
  )
    say('map', () => zones.map((zone) => `${displayName(zone)} is ${revealed ? 'revealed' : 'hidden'}`))
}

function revealEntry(running: Running, zone: Zone): MenuEntry {
  const name = displayName(zone)
  if (!zone.revealed)
    return { text: `Reveal ${name} to the players`, run: () => reveal(running, [zone], true) }
  const disabled = isSeenIn(running.fight, zone.id)
  return {
    text: disabled ? `The players see someone in ${name}` : `Hide ${name} from the players`,
    disabled,
    run: () => reveal(running, [zone], false),
  }
}

export function revealEntries(running: Running): MenuEntry[] {
  const zones = running.fight.map?.zones ?? []
  const hidden = zones.filter(({ revealed }) => !revealed)
  return [
    ...hidden.map((zone) => revealEntry(running, zone)),
    ...(hidden.length > 1 ? [{ text: 'Reveal every zone', run: () => reveal(running, hidden, true) }] : []),
    ...zones.filter(({ revealed }) => revealed).map((zone) => revealEntry(running, zone)),
  ]
}

const placeEntry = ({ fight, send }: Running, { id, zoneId }: Placed, zone: Zone): MenuEntry => ({
  text: `Place ${nameOf(fight, id)} in ${displayName(zone)}`,
  disabled: zoneId === zone.id,
  run: () => send({ type: 'put', id, zoneId: zone.id }),
})

/** What dragging does, for the keyboard. */
export const placeEntries = (running: Running, piece: Placed): MenuEntry[] =>
  running.fight.map?.zones.map((zone) => placeEntry(running, piece, zone)) ?? []

export function zoneEntries(moment: MapMoment, zone: Zone): MenuEntry[] {
  const acting = findFighter(moment.fight, moment.fight.actingId)
  return [
    ...moveEntries(moment, zone),
    ...(acting && acting.zoneId !== zone.id ? [placeEntry(moment, acting, zone)] : []),
    revealEntry(moment, zone),
  ]
}
