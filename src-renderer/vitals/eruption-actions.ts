import { beingOf, type Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import {
  beginEruption,
  burnPrimal,
  endEruption,
  endIfSpent,
  spendEnergy,
  takeBacklash,
} from '@shared/party/eruptions'
import type { HouseRules } from '@shared/rules/house-rules'
import {
  afterBacklash,
  cannotErupt,
  eruptionTest,
  fuelOf,
  steer,
  talkerLacks,
  type Being,
} from '@shared/rules/kaiju'
import { displayName, type Power } from '@shared/rules/sheet'
import { succeeds } from '@shared/rules/tests'
import { campaign } from '../state/campaign'
import type { CommitOptions } from '../state/commit'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { newId } from '../state/random'
import { atLeisure } from './at-leisure'
import { changeVitals } from './change-vitals'

const rules = (): HouseRules => settingsOf(campaign).rules

/** The character as the last commit left them. */
const latest = (character: Character): Character => campaign.get('character', character.id) ?? character

interface WillRoll {
  doing: string
  celestialHelps: boolean
  stake?: string
  /** Whether the roll is still called for. By default, while the kaiju is erupted. */
  applies?: (roller: Being, kaiju: Being) => boolean
  then: (success: boolean) => void
}

const isErupted = (_roller: Being, kaiju: Being): boolean => kaiju.vitals.eruption !== null

function rollWill(
  roller: Character,
  kaiju: Character,
  { doing, celestialHelps, stake, applies = isErupted, then }: WillRoll,
): void {
  const { acting, resisting } = eruptionTest(beingOf(latest(roller)), beingOf(latest(kaiju)), rules())
  const title = `${displayName(roller)}: ${doing}`
  openPanel('dice', {
    request: {
      title,
      characterId: roller.id,
      acting,
      resisting,
      celestialHelps,
      stake,
      restate() {
        const [who, whom] = [atLeisure(roller), atLeisure(kaiju)]
        return who && whom && !who.vitals.down && applies(who, whom) ? eruptionTest(who, whom, rules()) : null
      },
      onSettled: ({ degree }) => then(succeeds(degree)),
    },
  })
}

export function rollToSteer(kaiju: Character): void {
  const then = (success: boolean): void =>
    void changeVitals(kaiju.id, `steer ${displayName(kaiju)}`, (being) => void steer(being, success))
  rollWill(kaiju, kaiju, { doing: 'steer the eruption', celestialHelps: true, then })
}

export function startEruption(kaiju: Character, cause: 'choice' | 'backlash'): void {
  changeVitals(kaiju.id, `${displayName(kaiju)}’s eruption`, (being) => beginEruption(being, cause, rules()))
  if (!latest(kaiju).vitals.eruption) return
  notify(
    `${displayName(kaiju)} ${cause === 'choice' ? 'erupts' : 'fails to resist, and erupts'}. Now roll to steer.`,
  )
  rollToSteer(kaiju)
}

export function rollToResist(kaiju: Character): void {
  const then = (success: boolean): void => (success ? undefined : startEruption(kaiju, 'backlash'))
  const applies = (being: Being): boolean => cannotErupt(being, rules()) === null
  rollWill(kaiju, kaiju, { doing: 'resist eruption', celestialHelps: false, applies, then })
}

export function backlash(character: Character): void {
  changeVitals(character.id, `${displayName(character)}’s backlash`, takeBacklash)
  const { roll } = afterBacklash(beingOf(character))
  if (roll) (roll === 'steer' ? rollToSteer : rollToResist)(character)
}

function bringDown(kaiju: Character, talker: string | null, options?: CommitOptions): void {
  changeVitals(
    kaiju.id,
    `bring ${displayName(kaiju)} down`,
    (being) => endEruption(being, talker, rules()),
    options,
  )
}

export function rollToComeDown(kaiju: Character): void {
  // One gesture with the spending, so that Undo does not stop at an eruption with no Primal.
  const stake = newId()
  const then = (success: boolean): void => {
    if (success) bringDown(kaiju, null, { merge: stake })
    else
      changeVitals(kaiju.id, `end ${displayName(kaiju)}’s eruption`, (being) => endIfSpent(being, rules()), {
        merge: stake,
      })
  }
  rollWill(kaiju, kaiju, { doing: 'come down', celestialHelps: true, stake, then })
}

/** The talker's point of Celestial goes when the dice are rolled, whatever they show. */
export function rollToTalkDown(talker: Character, kaiju: Character): void {
  const doing = `talk ${displayName(kaiju)} down`
  const then = (success: boolean): void => {
    const asOne = { merge: newId() }
    const label = `spend ${displayName(talker)}’s Celestial`
    changeVitals(
      talker.id,
      label,
      (being) => spendEnergy(being, { celestial: 1 }, `to ${doing}`, rules()),
      asOne,
    )
    if (success) bringDown(kaiju, displayName(talker), asOne)
  }
  const applies = (who: Being, whom: Being): boolean => !talkerLacks(who) && isErupted(who, whom)
  rollWill(talker, kaiju, { doing, celestialHelps: false, applies, then })
}

export function calm(character: Character): void {
  changeVitals(character.id, `burn ${displayName(character)}’s Primal`, (being) => burnPrimal(being, rules()))
}

export function payFor(character: Character, power: Power): void {
  const name = displayName(power)
  changeVitals(character.id, `pay for ${name}`, (being) =>
    spendEnergy(being, { [fuelOf(character)]: power.cost }, `on ${name}`, rules()),
  )
}
