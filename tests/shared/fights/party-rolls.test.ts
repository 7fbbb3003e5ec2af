import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import { recordSchema } from '@shared/campaign/records'
import type { PartyRoll } from '@shared/campaign/scene'
import type { Contest } from '@shared/campaign/tracks'
import type { Command } from '@shared/encounter/commands'
import { copyFight } from '@shared/encounter/copy-fight'
import { apply } from '@shared/encounter/engine'
import { scoreTestsIn } from '@shared/encounter/score-tests'
import { beginContestRoll, contestChange } from '@shared/fights/contest-rolls'
import { readFight } from '@shared/fights/current-fight'
import { beginPartyRoll, changePartyRoll } from '@shared/fights/party-rolls'
import { answerScene, waitingScene, type SceneChange } from '@shared/fights/scene'
import { rollOutcome } from '@shared/fights/scene-end'
import { afterRoll, contestChance, isWon, newContest } from '@shared/party/contests'
import { playerView } from '@shared/player/view'
import { noChances } from '@shared/rules/chances'
import type { DiceStyle } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { winChance } from '@shared/rules/lead'
import { sumOf } from '@shared/rules/modifiers'
import { choiceOf } from '@shared/rules/score-tests'
import { newSheet } from '@shared/rules/sheet'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

const { traits } = newSheet()
const STEALTH = choiceOf(['Rogue', 'Stealth'])
const rogue = (score: number, offset?: number) => ({
  ...traits,
  Rogue: { score, specialties: offset ? [{ name: 'stealth', offset, specialties: [] }] : [] },
})

class Night extends World {
  constructor(dice: DiceStyle = 'plus-minus') {
    super(
      person(
        'Ana',
        { karma: 1, primal: 2 },
        { traits: rogue(12, 3), skills: [{ name: 'Sailing', score: 3, specialties: [] }] },
      ),
      person('Bo', { karma: 1, primal: 2 }, { traits: rogue(11) }),
      person('Cy', { down: 'knocked-out' }),
      person('Harl', {}, { role: 'named', traits: rogue(14) }),
    )
    const settings = settingsOf(this)
    this.commit({ put: [{ ...settings, rules: { ...settings.rules, dice } }] })
  }

  take({ change, refusal, ...rest }: SceneChange) {
    if (refusal) throw new Error(refusal.reason)
    this.commit(change)
    return 'news' in rest ? rest.news : []
  }

  call = (score = STEALTH) => this.take(beginPartyRoll(this, score, 13, 1, this.newId))
  answer = (command: Command) => this.take(answerScene(this, command, this.newId))
  amend = (fields: Partial<PartyRoll>) =>
    this.take(changePartyRoll(this, { ...(this.scene.occasion as PartyRoll), ...fields }, this.newId))
  sums = () =>
    scoreTestsIn(waitingScene(this)!).map(({ test }) => [sumOf(test.acting), sumOf(test.resisting)])
  outcome = () => rollOutcome(this, this.scene, readFight(this, this.scene.fight))

  chase(fields: Partial<Contest> = {}) {
    const resisting = { characterId: 'Harl', score: STEALTH }
    this.commit({
      put: [
        newContest('chase', { characterId: 'Ana', score: STEALTH }, { name: 'Chase', resisting, ...fields }),
      ],
    })
  }
  next = (seed = 1) => this.take(beginContestRoll(this, this.contest, seed, this.newId))

  get contest() {
    return this.get('contest', 'chase')!
  }
  get scene() {
    return this.get('latest-scene', 'latest-scene')!
  }
}

test('a party roll tests each who is up, on the specialty or its parent, with typed dice', () => {
  const night = new Night()
  night.call()
  expect(night.sums()).toEqual([
    [15, 13],
    [11, 13],
  ])
  expect(() => night.answer({ type: 'roll-all', typed: { f2: { acting: { faces: [11, 1] } } } })).toThrow(
    'Bo: A d10',
  )
  night.answer({ type: 'roll-all', typed: { f1: { acting: { net: 2 } }, f2: { acting: { total: 13 } } } })
  expect(waitingScene(night)).toBeNull()
  expect(night.outcome()).toBe('Stealth against 13. Special success: Ana. Tie: Bo.')
})

test('a skill that someone lacks is 0, or 5 as common knowledge', () => {
  const night = new Night()
  night.call(choiceOf(['Sailing']))
  expect(night.sums()).toEqual([
    [3, 13],
    [0, 13],
  ])
  night.amend({ score: { path: ['Sailing'], common: true } })
  expect(night.sums()).toEqual([
    [3, 13],
    [5, 13],
  ])
})

test('energy spent by anyone outlasts a change of opponent, and wounds count as they come', () => {
  const night = new Night()
  night.call()
  night.answer({ type: 'spend', fighterId: 'f2', energy: 'primal' })
  const boosted = night.sums()[1]![0]!
  expect(boosted).toBeGreaterThan(11)
  night.amend({ against: { characterId: 'Harl', score: choiceOf(['Rogue']) } })
  expect(night.sums()).toEqual([
    [15, 14],
    [boosted, 14],
  ])
  night.setVitals('Ana', { wounds: [newWound('special')] })
  expect(night.sums()[0]![0]).toBeLessThan(15)
  expect(night.character('Bo').vitals.primal).toBe(1)
})

test('Karma is offered to each in turn, and thrown dice outlast a restart and cannot be replaced', () => {
  const night = new Night('middle')
  night.call()
  const dice = { acting: { faces: [1, 2, 10] }, resisting: { faces: [5, 5, 5] } }
  night.answer({ type: 'roll-all', typed: { f1: dice, f2: dice } })
  const reopened = new RecordSet(
    night.records.map((each) => recordSchema.parse(JSON.parse(JSON.stringify(each)))),
  )
  expect(scoreTestsIn(waitingScene(reopened)!).map((step) => step.dice?.acting.value)).toEqual([2, 2])
  expect(() => night.call()).toThrow('waiting on Karma')
  expect(() => night.amend({ against: 1 })).toThrow()
  night.answer({ type: 'karma', by: 'acting', takes: 'own-high' })
  night.answer({ type: 'keep-all' })
  expect(night.outcome()).toBe('Stealth against 13. Exceptional success: Ana. Special failure: Bo.')
  expect(['Ana', 'Bo'].map((id) => night.character(id).vitals.karma)).toEqual([0, 1])
  expect(night.story('Ana')).toEqual(['Spent Karma on a roll'])
})

test('each result moves a contest’s lead, other rolls may come between, and the first to the goal wins', () => {
  const night = new Night()
  night.chase()
  const leads = [0, -1, -5, 6, 3].map((net) => {
    night.call()
    night.next()
    night.answer({ type: 'roll', acting: { net } })
    return night.contest.lead
  })
  expect(leads).toEqual([1, 1, -1, 2, 4])
  night.next()
  night.answer({ type: 'end' })
  night.next()
  expect(night.answer({ type: 'dictate', degree: 'exceptional' })).toEqual([
    'Chase (Ana against Harl): Ana wins after 6 rolls.',
  ])
  expect(night.contest.lead).toBe(5)
  expect(() => night.next()).toThrow('over')
})

test('a contest’s waiting roll follows a change of score, and lapses with its contest', () => {
  const night = new Night()
  night.chase()
  night.next()
  const acting = { characterId: 'Ana', score: choiceOf(['Prowess']) }
  night.commit(contestChange(night, night.contest, { ...night.contest, acting }, night.newId))
  expect(night.sums()).toEqual([[10, 14]])
  night.commit(contestChange(night, night.contest, null, night.newId))
  expect(waitingScene(night)).toBeNull()
})

test('equal scores and no lead give 50%, and single steps give the gambler’s ruin', () => {
  const night = new Night()
  night.chase({ resisting: 15 })
  expect(contestChance(night, night.contest)).toBeCloseTo(0.5, 12)
  const steps = { ...noChances(), basic: 0.4, tie: 0.4, 'basic-failure': 0.2 }
  expect(winChance(steps, -2, 5)).toBeCloseTo((1 - 0.5 ** 3) / (1 - 0.5 ** 10), 12)
  expect(winChance({ ...noChances(), exceptional: 1 }, -19, 20)).toBe(1)
})

test.each([
  ['plus-minus', -3],
  ['one-die', 2],
  ['middle', -2],
] as const)('a contest’s chance agrees with a seeded run of the engine (%s, from %i)', (style, lead) => {
  const night = new Night(style)
  night.setVitals('Ana', { karma: 0 })
  night.chase({ lead })
  night.next()
  const fight = copyFight(waitingScene(night)!)
  const [called] = scoreTestsIn(fight)
  const RUNS = 10_000
  let won = 0
  for (let run = 0; run < RUNS; run++) {
    let { contest } = night
    while (!isWon(contest)) {
      fight.steps = [{ ...called! }]
      const rolled = apply(fight, { type: 'roll' }).events!.find((event) => event.type === 'test')!
      contest = afterRoll(contest, rolled.result.degree)
    }
    if (contest.lead > 0) won++
  }
  const chance = contestChance(night, night.contest)!
  expect(Math.abs(won / RUNS - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / RUNS))
})

test('the display has a contest’s track, no secret name, and the chance only if the GM says so', () => {
  const night = new Night()
  night.commit({ put: [{ ...night.character('Harl'), secret: true }] })
  night.chase({ name: 'After Harl %% the killer %%', lead: 2 })
  const shown = () => playerView(night, { type: 'contest', contestId: 'chase' })
  expect(shown()).toMatchObject({
    names: { acting: 'Ana', resisting: 'Someone' },
    lead: 2,
    goal: 5,
    chance: null,
  })
  expect(JSON.stringify(shown())).not.toMatch(/Harl|killer|Stealth/)
  night.chase({ playersSeeChance: true })
  expect(shown()).toMatchObject({ chance: contestChance(night, night.contest) })
})
