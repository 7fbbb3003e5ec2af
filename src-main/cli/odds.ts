import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import { cite } from '@shared/notation/misread'
import { attackOdds, type AttackOdds } from '@shared/rules/attack-odds'
import { armsAgainst, readyCombatant, type Combatant } from '@shared/rules/combatant'
import { canHarm } from '@shared/rules/harm'
import { DICE_STYLES, type HouseRules } from '@shared/rules/house-rules'
import { erupt } from '@shared/rules/kaiju'
import { signed, type Modifier } from '@shared/rules/modifiers'
import { displayName } from '@shared/rules/sheet'
import { STYLE_IDS, STYLES } from '@shared/rules/styles'
import { toHitTest, type Strike } from '@shared/rules/to-hit'
import { newVitals, SEVERITIES } from '@shared/rules/vitals'
import { inColumns, printable } from './columns'
import { BadInput, type Subcommand } from './command'
import { named, pick } from './pick'
import { readSource } from './source'

const FORMS = ['neither', 'attacker', 'defender', 'both'] as const

function unhurt(id: string, sheet: Character, erupted: boolean, rules: HouseRules): Combatant {
  const combatant = readyCombatant(id, { sheet, vitals: newVitals() })
  const isAlwaysErupted = sheet.nature === 'kaiju' && sheet.manifestation === 'permanent'
  if (erupted && !sheet.erupted && !isAlwaysErupted)
    throw new BadInput(`${cite(sheet.name)} has no erupted form.`)
  if (erupted) erupt(combatant, rules)
  return combatant
}

const terms = (modifiers: Modifier[]): string =>
  modifiers.map(({ label, value }, index) => `${label} ${index === 0 ? value : signed(value)}`).join(', ')

function describe(strike: Strike, odds: AttackOdds): string {
  const { attacker, defender, arm, how, rules } = strike
  const { acting, resisting } = toHitTest(strike)
  const shown = (chance: number): string => `${(100 * chance).toFixed(2)}%`
  const harms = (harm: 'stun' | 'wound'): string[] =>
    SEVERITIES.map((severity) => shown(odds[harm][severity]))
  const lines = [
    printable(`${displayName(attacker.sheet)} attacks ${displayName(defender.sheet)}`),
    printable(`${arm.key} (${arm.scoreName} ${arm.score}); ${STYLES[how.style].name}; ${rules.dice} dice`),
    '',
    ...inColumns([
      ['Hits', shown(odds.hit)],
      ['Offers a counterattack', shown(odds.counter)],
      ['Kills at once', shown(odds.kill)],
    ]),
    '',
    ...inColumns([
      ['', 'Basic', 'Special', 'Exceptional'],
      ['Stun', ...harms('stun')],
      ['Wound', ...harms('wound')],
    ]),
    ...(canHarm(arm, defender, rules)
      ? []
      : ['', 'Only epic damage harms this defender, and the weapon is mundane.']),
    '',
    printable(`To hit: ${terms(acting)} against ${terms(resisting)}`),
  ]
  return `${lines.join('\n')}\n`
}

export const odds: Subcommand = {
  summary: 'Give the exact odds of one attack, both fighters unhurt and aware',
  usage: 'FILE --attacker NAME --defender NAME [OPTIONS]',
  options: {
    attacker: { value: 'NAME', help: 'Who attacks' },
    defender: { value: 'NAME', help: 'Who defends' },
    weapon: { value: 'NAME', help: 'By default, the attacker’s first' },
    style: { value: 'STYLE', help: `${STYLE_IDS.join(', ')}; by default, standard` },
    dice: { value: 'DICE', help: `${DICE_STYLES.join(', ')}; by default, the campaign’s, else plus-minus` },
    erupted: { value: 'WHO', help: 'Who is in their erupted form: attacker, defender or both' },
    json: { help: 'Print probabilities as JSON' },
  },
  example: 'npcs.txt --attacker "Gate Guard" --defender Ogre --style called-head',

  async run(words) {
    const names = { attacker: words.required('attacker'), defender: words.required('defender') }
    const style = words.choice('style', STYLE_IDS, 'standard')
    const erupted = words.choice('erupted', FORMS, 'neither')
    const { campaign, characters, warnings } = await readSource(words.file)
    const house = settingsOf(campaign).rules
    const rules = { ...house, dice: words.choice('dice', DICE_STYLES, house.dice) }

    const ready = (part: keyof typeof names): Combatant => {
      const sheet = pick(characters, ({ name }) => name, names[part], 'character')
      return unhurt(part, sheet, erupted === part || erupted === 'both', rules)
    }
    const [attacker, defender] = [ready('attacker'), ready('defender')]
    const arms = armsAgainst(attacker, defender, rules)
    const [weapon = arms[0]?.key ?? ''] = words.all('weapon')
    const eruptedArms = attacker.sheet.erupted?.weapons ?? []
    if (
      named(arms, ({ key }) => key, weapon).length === 0 &&
      named(eruptedArms, displayName, weapon).length > 0
    )
      throw new BadInput(`${cite(weapon)} belongs to the erupted form. Add --erupted attacker.`)
    const arm = pick(arms, ({ key }) => key, weapon, `weapon of ${cite(attacker.sheet.name)}`)

    const strike: Strike = { attacker, defender, arm, how: { style, range: 'short' }, rules }
    const chances = attackOdds(strike)
    // Sums of many small products stray in the last digit, even to above 1.
    const tidy = (_key: string, value: unknown): unknown =>
      typeof value === 'number' ? Number(value.toFixed(14)) : value
    return {
      result: words.has('json') ? `${JSON.stringify(chances, tidy)}\n` : describe(strike, chances),
      warnings,
    }
  },
}
