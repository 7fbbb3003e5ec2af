import { readFileSync } from 'node:fs'
import { newSettings } from '@shared/campaign/records'
import { writeExport } from '@shared/exchange/write-export'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'
import { read } from '../../shared/exchange/reading'
import { fixture, tarafore } from './command'

type Case = Record<'attacker' | 'defender' | 'weapon' | 'style' | 'dice', string> & { odds: object }
const CASES: Case[] = JSON.parse(readFileSync(fixture('attack-odds.json'), 'utf8'))
const DUELISTS = fixture('duelists.txt')
const DUEL = ['--attacker', 'Dame Ysolde', '--defender', 'Dock Thug', '--json']

const near = (odds: object) =>
  JSON.parse(JSON.stringify(odds), (_, value) =>
    typeof value === 'number' ? expect.closeTo(value, 9) : value,
  )

test.concurrent.for(CASES)(
  '$attacker on $defender: $weapon, $style, $dice',
  async ({ odds, ...options }, { expect }) => {
    const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value])
    const { stdout, ...rest } = await tarafore(['odds', DUELISTS, ...args, '--json'])
    expect(rest).toEqual({ code: 0, stderr: '' })
    expect(JSON.parse(stdout)).toEqual(near(odds))
  },
)

test('by default it is the first weapon and a standard attack, in words', async () => {
  const { stdout } = await tarafore(['odds', DUELISTS, '--attacker', 'dame ysolde', '--defender=Dock Thug'])
  expect(stdout).toMatch(
    /Sword \(Swords 16\).*Hits +79\.00%.*Kills at once +18\.90%.*To hit: Swords 16 against Knives 13\n$/s,
  )
})

test('a campaign’s house rules apply, and its wounds do not', async () => {
  const { characters } = read(readFileSync(DUELISTS))
  characters[0]!.vitals.wounds.push(newWound('exceptional'))
  const others = [{ ...newSettings('Duel'), rules: { ...DEFAULT_RULES, dice: 'middle' as const } }]
  const campaign = writeExport({ characters, portraits: [], others }, 'campaign') as string
  const { stdout } = await tarafore(['odds', '-', ...DUEL], campaign)
  expect(JSON.parse(stdout)).toEqual(near(CASES.find(({ dice }) => dice === 'middle')!.odds))
})

test('a kaiju can be asked for in its erupted form', async () => {
  const text = 'Al\nSTR 14\n\nBo\nPowers: Giant Size\nErupted Strength 35'
  const stun = async (...more: string[]) =>
    JSON.parse(
      (await tarafore(['odds', '-', '--attacker', 'Al', '--defender', 'Bo', '--json', ...more], text)).stdout,
    ).stun.basic
  expect(await stun()).toBeGreaterThan(0)
  expect(await stun('--erupted', 'defender')).toBe(0)
})

test('a permanent kaiju with one set of scores counts as erupted', async () => {
  const text = 'Al\nSTR 10\n\nBo\nNature: kaiju\nManifestation: permanent'
  const odds = (...more: string[]) =>
    tarafore(['odds', '-', '--attacker', 'Al', '--defender', 'Bo', ...more], text)
  expect(await odds('--erupted', 'defender')).toEqual({ ...(await odds()), code: 0 })
  expect((await odds('--erupted', 'both')).stderr).toContain('“Al” has no erupted form')
})
