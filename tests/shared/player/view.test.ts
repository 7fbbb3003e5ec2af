import { noteTree } from '@shared/notes/markdown'
import { NO_TEXT } from '@shared/notes/tree'
import { RecordSet } from '@shared/campaign/record-set'
import type { SavedFight } from '@shared/campaign/saved-fight'
import { ORDERS } from '@shared/encounter/fight'
import { findFighter, isDecided, isSeen, likelyTarget } from '@shared/encounter/roster'
import { recruitOf } from '@shared/fights/start-fight'
import type { FightView } from '@shared/player/fight-view'
import { otherLabels } from '@shared/player/labels'
import { playerView } from '@shared/player/view'
import { newVitals } from '@shared/rules/vitals'
import { describe, expect, test } from 'vitest'
import { PIXEL, SecretFight, secretRecords, SECRETS } from '../../fixtures/secret-fight'
import { duel } from '../encounter/scene'

const viewOf = ({ campaign }: SecretFight) =>
  playerView(campaign, { type: 'fight', encounterId: 'ambush' }) as FightView
const namesIn = (game: SecretFight) =>
  viewOf(game)
    .fighters.map(({ name }) => name)
    .sort()
const whoIs = (game: SecretFight, turn: string) =>
  viewOf(game).fighters.find((each) => each.turn === turn)?.name
const seenAs = (game: SecretFight, name: string) => viewOf(game).fighters.find((each) => each.name === name)!
const pass = (game: SecretFight) =>
  game.play({ type: 'act', fighterId: game.acting!.id, action: { type: 'other', text: '' } })

/** Lines the fighters up by hand, each with one action, and takes the rest out of the round. */
function lineUp(game: SecretFight, ...characterIds: string[]) {
  const encounter = structuredClone(game.encounter)
  const fight = encounter.fight as SavedFight & { order: 'standard' }
  const ids = characterIds.map((id) => game.idOf(id))
  fight.fighters = fight.fighters.filter(({ id }) => ids.includes(id))
  for (const { id, turn } of fight.fighters) turn.initiative = turn.at = 9 - ids.indexOf(id)
  Object.assign(fight, { actingId: ids[0], count: 9 })
  game.campaign.apply({ put: [encounter], remove: [] })
}

describe.each(ORDERS)('in the %s order', (order) => {
  test('X1: whole fights send no secret, no id and no figure in a sentence, and always show who acts', () => {
    const results = new Set<string>()
    let hiddenTurns = 0
    for (let seed = 1; seed <= 12; seed++) {
      const game = new SecretFight(order, seed)
      for (let gesture = 0; gesture < 40; gesture++) {
        game.step()
        const view = viewOf(game)
        expect(JSON.stringify(view).replaceAll(PIXEL, '')).not.toMatch(SECRETS)
        expect(JSON.stringify(view)).not.toMatch(/"f\d+"/)
        expect(namesIn(game)).toEqual(['Ana', 'Bo', 'Guard 1', 'Guard 2', 'Masked Man'])
        const words = [view.result, ...view.fighters.flatMap((each) => [...each.conditions, each.plan])]
        expect(words.join().replace(/Guard [12]/g, '')).not.toMatch(/\d|someone/i)
        if (game.acting && view.fighters.some(({ turn }) => turn !== 'out'))
          expect(whoIs(game, 'acting')).toBeDefined()
        if (game.acting?.hidden) hiddenTurns++
        results.add(view.result)
      }
    }
    expect(hiddenTurns).toBeGreaterThan(20)
    expect(results.size).toBeGreaterThan(20)
  })
})

describe.each(['standard', 'phased'] as const)('the highlight in the %s order', (order) => {
  test('X1: a hidden turn in mid-round changes nothing that is sent', () => {
    const game = new SecretFight(order)
    lineUp(game, 'ana', 'assassin', 'bo', 'guard')
    expect([whoIs(game, 'acting'), whoIs(game, 'next')]).toEqual(['Ana', 'Bo'])
    pass(game)
    expect(game.acting?.characterId).toBe('assassin')
    const during = viewOf(game)
    pass(game)
    expect(viewOf(game)).toEqual(during)
    expect([whoIs(game, 'acting'), whoIs(game, 'next')]).toEqual(['Bo', 'Guard'])
  })

  test('X1: when the hidden act last, it stays on whoever acted before', () => {
    const game = new SecretFight(order)
    lineUp(game, 'guard', 'ana', 'assassin')
    pass(game)
    const { fighters } = viewOf(game)
    pass(game)
    expect(game.acting?.characterId).toBe('assassin')
    expect(viewOf(game).fighters).toEqual(fighters)
  })
})

test('X1: a secret plan is not sent, and an open one names no hidden target', () => {
  const game = new SecretFight('tactical')
  const declare = (characterId: string, secret: boolean, targetId: string) => {
    const intent = { kind: 'attack' as const, text: '', targetId, weapon: 'Unarmed', adjustment: 0 }
    game.play({
      type: 'declare',
      plans: [{ fighterId: game.idOf(characterId), plan: { intents: [intent], bonusDice: 0, secret } }],
    })
  }
  declare('baron', true, game.idOf('ana'))
  declare('ana', false, game.idOf('baron'))
  declare('bo', false, game.idOf('assassin'))
  expect(['Masked Man', 'Ana', 'Bo'].map((name) => seenAs(game, name).plan)).toEqual([
    '',
    'Attack Masked Man',
    'Attack',
  ])
})

test('X1: a secret name typed into a condition is taken out', () => {
  const game = new SecretFight()
  const conditions = ['Poisoned by NIGHTJAR', 'Charmed by Voss', 'Off Guard'].map((name) => ({
    name,
    modifier: -2,
    affects: 'everything' as const,
    endsIn: 60,
  }))
  game.play({ type: 'overrule', fighterId: game.idOf('ana'), changes: { vitals: newVitals({ conditions }) } })
  expect(seenAs(game, 'Ana').conditions).toEqual([
    'Poisoned by someone',
    'Charmed by Masked Man',
    'Off Guard',
  ])
})

test('an alias comes without the portrait, and one that matches other fighters is numbered among them', () => {
  const game = new SecretFight()
  expect([seenAs(game, 'Ana').portrait, seenAs(game, 'Masked Man').portrait]).toEqual([0, null])
  expect(viewOf(game).portraits).toEqual([PIXEL])
  game.play({ type: 'disguise', fighterId: game.idOf('baron'), alias: 'Guard' })
  expect(namesIn(game)).toEqual(['Ana', 'Bo', 'Guard 1', 'Guard 2', 'Guard 3'])
})

test('with nothing hidden, the players see the GM’s numbers, and reinforcements once they come', () => {
  const game = new SecretFight()
  game.play({ type: 'remove', fighterId: game.idOf('guard', 1) })
  game.play({ type: 'disguise', fighterId: game.idOf('guard', 3), hidden: false })
  game.play({ type: 'call-in', fighterIds: [game.idOf('sapper')] })
  expect(namesIn(game)).toEqual(['Ana', 'Bo', 'Guard 2', 'Guard 3', 'Masked Man', 'Sapper'])
  expect(viewOf(game).result).toBe('Sapper arrives.')
})

test('X1: removing a hidden copy changes nothing that is sent, and leaves no gap for a later one', () => {
  const game = new SecretFight()
  game.play({ type: 'disguise', fighterId: game.idOf('guard', 3), hidden: false })
  game.play({ type: 'disguise', fighterId: game.idOf('guard', 2), hidden: true })
  const before = viewOf(game)
  expect(namesIn(game)).toEqual(['Ana', 'Bo', 'Guard 1', 'Guard 2', 'Masked Man'])
  game.play({ type: 'remove', fighterId: game.idOf('guard', 2) })
  expect(viewOf(game)).toEqual(before)
  const guard = game.campaign.get('character', 'guard')!
  game.play({ type: 'add', recruits: [recruitOf(guard, 'foes')] })
  expect(namesIn(game)).toEqual(['Ana', 'Bo', 'Guard 1', 'Guard 2', 'Guard 3', 'Masked Man'])
})

test('a portrait is shown under its alias, and a hidden one under no name', () => {
  const campaign = new RecordSet(secretRecords())
  const show = (characterId: string) => playerView(campaign, { type: 'portrait', characterId })
  expect(show('baron')).toEqual({
    type: 'portrait',
    name: 'Masked Man',
    picture: PIXEL,
    description: NO_TEXT,
  })
  expect(show('assassin')).toEqual({ type: 'portrait', name: '', picture: null, description: NO_TEXT })
  expect(show('guard')).toMatchObject({ name: 'Guard', description: noteTree('Bored and cold.', 'player') })
})

test('what is deleted, not yet started or no handout shows as a blank screen', () => {
  const campaign = new RecordSet(secretRecords())
  expect(playerView(campaign, { type: 'fight', encounterId: 'ambush' })).toEqual({ type: 'blank' })
  expect(playerView(campaign, { type: 'handout', noteId: 'plan' })).toEqual({ type: 'blank' })
  expect(playerView(campaign, { type: 'portrait', characterId: 'gone' })).toEqual({ type: 'blank' })
})

test.each(['standard', 'phased'] as const)(
  'in the %s order, the turn stays put while its rolls are awaited',
  (order) => {
    const game = new SecretFight(order)
    lineUp(game, 'ana', 'guard', 'bo')
    const attack = {
      type: 'attack',
      targetId: game.idOf('guard'),
      weapon: 'Unarmed',
      style: 'standard',
    } as const
    game.play({ type: 'act', fighterId: game.idOf('ana'), action: attack, byHand: true })
    expect(game.fight.steps).not.toEqual([])
    expect([whoIs(game, 'acting'), whoIs(game, 'next')]).toEqual(['Ana', 'Guard'])
  },
)

test('nobody is offered a hidden target while there is another, and the GM is told the players’ names', () => {
  const game = new SecretFight('standard')
  const guards = () => game.fight.fighters.filter(({ characterId }) => characterId === 'guard')
  game.play({ type: 'disguise', fighterId: guards()[0]!.id, hidden: true })
  const fight = game.fight
  const ana = findFighter(fight, game.idOf('ana'))!
  const [hidden, seen] = [guards()[0]!, guards().find(isSeen)!]
  expect(likelyTarget({ ...fight, fighters: [ana, hidden, seen] }, ana)).toBe(seen)
  expect(likelyTarget({ ...fight, fighters: [ana, hidden] }, ana)).toBe(hidden)
  const [lurker, bo] = [{ ...ana, hidden: true }, findFighter(fight, game.idOf('bo'))!]
  expect(likelyTarget({ ...fight, fighters: [lurker, bo, seen] }, seen)).toBe(bo)
  expect([otherLabels(fight).get(seen.id), otherLabels(fight).get(ana.id)]).toEqual(['Guard', undefined])
})

test('the display sums up gut checks that were rolled one by one, without the hidden', () => {
  const game = new SecretFight('tactical')
  game.play({ type: 'set-asks', asks: 'everyone' })
  const fighterIds = ['ana', 'assassin', 'baron', 'bo'].map((id) => game.idOf(id))
  game.play({ type: 'gut-check', fighterIds, text: 'horror', difficulty: 10 })
  for (const face of [1, 1, 1, 6]) {
    const { hand } = game.fight.steps[0] as { hand: number }
    game.play({ type: 'roll', acting: { faces: Array(hand).fill(face) } })
  }
  expect(viewOf(game).result).toBe('Gut check (horror): Ana fails. Masked Man and Bo pass.')

  const before = viewOf(game)
  game.play({ type: 'gut-check', fighterIds: [game.idOf('assassin')], text: 'nerves', difficulty: 5 })
  game.play({ type: 'roll' })
  expect(viewOf(game)).toEqual(before)
})

test('an attack with typed dice is told whole, not by its last roll', () => {
  const game = new SecretFight()
  lineUp(game, 'ana', 'guard')
  const action = {
    type: 'attack',
    targetId: game.idOf('guard'),
    weapon: 'Unarmed',
    style: 'standard',
  } as const
  game.play({ type: 'act', fighterId: game.idOf('ana'), action, byHand: true })
  for (const degree of ['basic', 'exceptional', 'basic-failure'] as const)
    game.play({ type: 'dictate', degree })
  expect(viewOf(game).result).toBe('Ana hits Guard with bare hands. Guard is knocked out.')
})

test('the view says when only one side is left', () => {
  const game = new SecretFight()
  expect(viewOf(game).decided).toBe(false)
  for (const id of ['ana', 'bo']) game.play({ type: 'leave', fighterId: game.idOf(id), how: 'fled' })
  expect(viewOf(game).decided).toBe(true)
})

test('that one side is left says nothing of the hidden', () => {
  const game = new SecretFight()
  for (const { id, sideId } of game.fight.fighters.filter(isSeen))
    if (sideId === 'foes') game.play({ type: 'leave', fighterId: id, how: 'surrendered' })
  expect([isDecided(game.fight), viewOf(game).decided]).toEqual([false, true])
})

test('a blow that breaks off first aid is still told whole', () => {
  const game = new SecretFight()
  lineUp(game, 'ana', 'guard')
  const [fighterId, targetId] = [game.idOf('ana'), game.idOf('guard')]
  const encounter = structuredClone(game.encounter)
  encounter.fight!.fighters.find(({ id }) => id === targetId)!.task = {
    type: 'first-aid',
    through: 20,
    patientId: targetId,
  }
  game.campaign.apply({ put: [encounter], remove: [] })
  game.play({
    type: 'act',
    fighterId,
    action: { type: 'attack', targetId, weapon: 'Unarmed', style: 'standard' },
    byHand: true,
  })
  for (const degree of ['basic', 'exceptional', 'basic-failure'] as const)
    game.play({ type: 'dictate', degree })
  expect(viewOf(game).result).toBe('Ana hits Guard with bare hands. Guard is knocked out.')
})

test('a player character who changes sides is marked as a foe, and makes no allies of that side', () => {
  const game = new SecretFight('standard')
  const allies = () => viewOf(game).fighters.flatMap(({ name, ally }) => (ally ? name : []))
  game.play({ type: 'overrule', fighterId: game.idOf('ana'), changes: { sideId: 'foes' } })
  expect(allies()).toEqual(['Bo'])
})

test('the players are told when only a held action is left, unless its holder is hidden', () => {
  const lastChance = (holder: string) => {
    const game = new SecretFight()
    lineUp(game, holder, 'bo', 'baron')
    game.play({ type: 'hold', fighterId: game.idOf(holder) })
    const seen = [viewOf(game).lastChance]
    while (game.acting) {
      pass(game)
      if (game.fight.steps.length > 0) game.play({ type: 'decline' })
    }
    return [...seen, viewOf(game).lastChance]
  }
  expect(lastChance('ana')).toEqual([false, true])
  expect(lastChance('assassin')).toEqual([false, false])
})

test('a long volley is counted, with its worst wound, and leaves out a hidden shooter', () => {
  const game = new SecretFight()
  const scene = duel().attack('Bo').margins(1, -1, 4).attack('Ana').margins(-1)
  const [hit, stun, wound, miss] = scene.events.filter((event) => 'result' in event)
  const blow = (by: string, ...events: object[]) =>
    events.map((event) => ({ ...event, by, on: game.idOf('ana') }))
  const events = [
    ...blow(game.idOf('guard', 1), hit!, stun!, wound!),
    ...blow(game.idOf('assassin'), hit!, stun!, { ...wound, severity: 'exceptional' }),
    ...blow(game.idOf('baron'), hit!, stun!, { ...wound, severity: 'basic' }),
    ...blow(game.idOf('bo'), miss!),
  ]
  const last = game.campaign.all('log').at(-1)!
  game.campaign.apply({ put: [{ ...last, events: events as typeof last.events }], remove: [] })
  expect(viewOf(game).result).toBe(
    'Of the last 3 attacks, 2 hit, leaving 2 wounds. The worst: Ana bleeds from a Special wound.',
  )
})

test('at the last chance, all but the holder have had their turn', () => {
  const game = new SecretFight()
  lineUp(game, 'ana', 'bo')
  game.play({ type: 'hold', fighterId: game.idOf('ana') })
  pass(game)
  expect(viewOf(game).fighters.map(({ turn }) => turn)).toEqual(['later', 'done'])
})

test.each([
  ['ana', 'baron', ['Ana']],
  ['ana', 'assassin', []],
  ['baron', 'ana', []],
])(
  'with %s holding and %s about to act, the players are told that %j may interrupt',
  (holder, actor, names) => {
    const game = new SecretFight()
    lineUp(game, holder, actor)
    game.play({ type: 'hold', fighterId: game.idOf(holder) })
    expect(viewOf(game).mayInterrupt).toEqual([])
    pass(game)
    expect(game.fight.steps[0]?.type).toBe('offer-interrupt')
    expect(viewOf(game).mayInterrupt).toEqual(names)
  },
)

test('someone who is called in while a roll waits is not shown as having acted', () => {
  const game = new SecretFight()
  game.play({ type: 'set-asks', asks: 'everyone' })
  const targetId = likelyTarget(game.fight, game.acting!)!.id
  const action = { type: 'attack', targetId, weapon: 'Unarmed', style: 'standard' } as const
  game.play({ type: 'act', fighterId: game.acting!.id, action })
  const before = namesIn(game)
  game.play({ type: 'call-in', fighterIds: [game.idOf('sapper')] })
  expect(viewOf(game).fighters.filter(({ name }) => !before.includes(name))).toMatchObject([
    { turn: 'later' },
  ])
})

test('in the tactical order, someone whose second action comes first is named as next', () => {
  const game = new SecretFight('tactical')
  const act = { kind: 'task' as const, text: 'Runs', targetId: null, weapon: null, adjustment: 200 }
  const plan = { intents: [act, act], bonusDice: 0, secret: false }
  game.play({ type: 'declare', plans: [{ fighterId: game.idOf('ana'), plan }] })
  game.play({ type: 'roll-turn' })
  expect([whoIs(game, 'acting'), viewOf(game).next, whoIs(game, 'next')]).toEqual(['Ana', 'Ana', undefined])
})

test('X7: showing a hidden fighter does not tell what they did while hidden', () => {
  const game = new SecretFight()
  lineUp(game, 'assassin', 'ana')
  const fighterId = game.idOf('assassin')
  const action = { type: 'attack', targetId: game.idOf('ana'), weapon: 'Unarmed', style: 'standard' } as const
  game.play({ type: 'act', fighterId, action })
  game.play({ type: 'disguise', fighterId, hidden: false })
  expect([namesIn(game), viewOf(game).result]).toEqual([['Ana', 'Nightjar'], ''])
})

test('X7: nor does it tell of their gut check', () => {
  const game = new SecretFight('tactical')
  const fighterIds = [game.idOf('assassin'), game.idOf('ana')]
  game.play({ type: 'gut-check', fighterIds, text: '', difficulty: 99 })
  game.play({ type: 'disguise', fighterId: game.idOf('assassin'), hidden: false })
  expect(viewOf(game).result).toBe('Gut check: Ana fails.')
})
