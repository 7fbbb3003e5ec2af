import { LIMITS } from '../limits'
import { comeDown, isSummoner } from '../rules/kaiju'
import { newVitals, type Vitals } from '../rules/vitals'
import { isSummoned } from './appearance'
import { enlist } from './enlisting'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { breakOff } from './grappling'
import { forgetPosition } from './positions'
import { findFighter, isOut, isStanding } from './roster'
import type { Table } from './table'

// A summoned kaiju is a second fighter. The eruption and all energy are its summoner's; its own `eruption` only says
// that it has been called and has not retreated.

const unhurt = (eruption: Vitals['eruption']): Vitals => newVitals({ primal: 0, celestial: 0, eruption })

const isCalled = (kaiju: Fighter): boolean => kaiju.vitals.eruption !== null

const kaijuOf = ({ fighters }: Fight, { id }: Fighter): Fighter | undefined =>
  fighters.find(({ summonerId }) => summonerId === id)

/** One that has retreated comes back as the same fighter, unhurt. */
function summon(table: Table, summoner: Fighter): Fighter | undefined {
  const { fight } = table
  const earlier = kaijuOf(fight, summoner)
  if (earlier && isCalled(earlier)) return undefined
  if (!earlier && fight.fighters.length >= LIMITS.fighters) {
    summoner.standsApart = false
    return undefined
  }
  const { characterId, sheet, eruptedAs, sideId, zoneId, hidden, copy, sheetVersion } = summoner
  const recruit = {
    characterId,
    sheet,
    eruptedAs,
    sideId,
    zoneId,
    hidden,
    vitals: unhurt(summoner.vitals.eruption),
  }
  const identity = { id: earlier?.id ?? `f${++fight.joined}`, copy, sheetVersion, summonerId: summoner.id }
  const kaiju = table.order.enlist(enlist(fight, recruit, identity), table.rules)
  const fighters: Fighter[] = fight.fighters
  table.fact('rises', kaiju.id)
  if (earlier) return Object.assign(earlier, kaiju, { renamed: earlier.renamed, alias: earlier.alias })
  fighters.push(kaiju)
  return kaiju
}

function retreat(table: Table, kaiju: Fighter): void {
  const { fight } = table
  table.fact('retreats', kaiju.id)
  kaiju.presence = 'fled'
  breakOff(table, kaiju)
  table.order.standDown(fight, kaiju)
  forgetPosition(fight, kaiju.id)
  kaiju.vitals = unhurt(null)
  kaiju.stunnedThrough = null
  if ('core' in kaiju) kaiju.core.dice = kaiju.core.fullDice
}

/** Before a kaiju is taken out of the fight: the eruption ends, or it would be called straight back. */
export function dismiss(table: Table, kaiju: Fighter): void {
  const summoner = findFighter(table.fight, kaiju.summonerId)
  if (summoner?.vitals.eruption && isCalled(kaiju)) comeDown(summoner, table.rules)
}

const isCalling = (fighter: Fighter): boolean =>
  fighter.vitals.eruption !== null && isSummoner(fighter) && isStanding(fighter)

/** Calls up the kaiju of an erupted summoner, and returns it if it is new. A scene has no rounds for it to fight in. */
export function callKaiju(table: Table, summoner: Fighter): Fighter | undefined {
  return table.fight.round > 0 && isCalling(summoner) ? summon(table, summoner) : undefined
}

/** Sends off each kaiju whose summoner is out, gone or no longer erupted. */
export function sendKaijuBack(table: Table): void {
  const { fight } = table
  for (const kaiju of fight.fighters) {
    if (!isSummoned(kaiju) || (!isCalled(kaiju) && kaiju.presence === 'fled')) continue
    const summoner = findFighter(fight, kaiju.summonerId)
    if (summoner && isCalling(summoner) && isCalled(kaiju)) continue
    if (summoner?.vitals.eruption && isOut(summoner)) comeDown(summoner, table.rules)
    retreat(table, kaiju)
  }
}
