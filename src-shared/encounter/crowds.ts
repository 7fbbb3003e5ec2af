import { LIMITS } from '../limits'
import { severityOf } from '../rules/harm'
import type { HouseRules } from '../rules/house-rules'
import { modifier } from '../rules/modifiers'
import type { Test, TestResult } from '../rules/tests'
import { peopleCount, severityBehind, shareLost } from '../rules/wreckage'
import type { CommandOf } from './commands'
import type { Crowd, Fight, Scenery } from './fight'
import { sceneryZoneOf } from './map/start-zones'
import { refuse } from './refusal'
import { findCrowd } from './roster'
import type { StepOf } from './steps'
import type { Table } from './table'

export const peopleLeft = ({ people, casualties }: Crowd): number => people - casualties

export const crowdsLeft = ({ crowds }: Fight): Crowd[] => crowds.filter((crowd) => peopleLeft(crowd) > 0)

/** With no map, the whole field is one zone. */
export const crowdsIn = (fight: Fight, zoneId: string | null): Crowd[] =>
  crowdsLeft(fight).filter((crowd) => crowd.zoneId === zoneId)

/** A structure's follow from its damage. */
export function casualtiesIn(thing: Scenery, rules: HouseRules): number {
  return 'damage' in thing ? shareLost(thing.people, severityBehind(thing.damage), rules) : thing.casualties
}

export function totalCasualties({ structures, crowds, rules }: Fight): number {
  return [...structures, ...crowds].reduce((sum, thing) => sum + casualtiesIn(thing, rules), 0)
}

const requireCrowd = (fight: Fight, id: string): Crowd =>
  findCrowd(fight, id) ?? refuse('That crowd is not in this fight.')

function setCasualties(fight: Fight, crowd: Crowd, casualties: number): void {
  fight.crowds = fight.crowds.map((each) => (each === crowd ? { ...crowd, casualties } : each))
}

export function resolveBlast(table: Table, by: string, on: string, result: TestResult): void {
  const { fight, rules } = table
  const crowd = requireCrowd(fight, on)
  const lost = shareLost(peopleLeft(crowd), severityOf(result.degree, rules), rules)
  setCasualties(fight, crowd, crowd.casualties + lost)
  table.events.push({ type: 'blast', by, on, result, lost })
}

export function takeStrayShot(table: Table, { by, zoneId }: StepOf<'offer-casualty'>, crowdId: string): void {
  const { fight } = table
  const crowd =
    crowdsIn(fight, zoneId).find(({ id }) => id === crowdId) ??
    refuse('That crowd is not in the line of fire.')
  setCasualties(fight, crowd, crowd.casualties + 1)
  table.fact('stray-shot', by, crowdId)
}

export const crowdCommands = {
  'add-crowd'({ fight }: Table, { name, people, toughness, zoneId }: CommandOf<'add-crowd'>): void {
    if (fight.crowds.length >= LIMITS.listLength) refuse(`A fight holds at most ${LIMITS.listLength} crowds.`)
    const crowd = {
      id: `c${++fight.joined}`,
      name,
      people,
      toughness,
      casualties: 0,
      zoneId: sceneryZoneOf(fight.map, zoneId),
    }
    fight.crowds = [...fight.crowds, crowd]
  },

  'remove-crowd'(table: Table, { crowdId }: CommandOf<'remove-crowd'>): void {
    const { fight } = table
    table.requireRest()
    const crowd = requireCrowd(fight, crowdId)
    table.fact('removed', crowdId)
    fight.crowds = fight.crowds.filter((other) => other !== crowd)
  },

  'set-casualties'(table: Table, { crowdId, casualties }: CommandOf<'set-casualties'>): void {
    const crowd = requireCrowd(table.fight, crowdId)
    if (casualties < 0 || casualties > crowd.people) refuse(`That crowd was of ${peopleCount(crowd.people)}.`)
    setCasualties(table.fight, crowd, casualties)
    table.fact('overruled', crowdId, null, `casualties from ${crowd.casualties} to ${casualties}`)
  },

  /** One that is nobody's attack is told of as the crowd's own. */
  blast(table: Table, { crowdId, rating }: CommandOf<'blast'>): void {
    table.requireRest()
    table.testNext(crowdId, crowdId, { type: 'blast' }, blastTest(rating, requireCrowd(table.fight, crowdId)))
  },
}

export const blastTest = (rating: number, { toughness }: Crowd): Test => ({
  acting: [modifier('Blast', rating, 'crowds')],
  resisting: [modifier('Toughness', toughness, 'crowds')],
  roller: 'acting',
})
