import type { Fight } from '@shared/encounter/fight'
import { asksFor, rollerIn, spendableEnergy } from '@shared/encounter/rolling'
import { findFighter, hostOf, nameOf } from '@shared/encounter/roster'
import type { RollStep, TestStep } from '@shared/encounter/steps'
import { stakesOf } from '@shared/encounter/tactical/stakes'
import { percent, testChances } from '@shared/rules/chances'
import { diceIn, handName, type Hand } from '@shared/rules/dice'
import { ENERGY_NAMES, energyBonus } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import { DEGREE_NAMES, DEGREES, handOf, PARTIES, type Party } from '@shared/rules/tests'
import type { TypedDice } from '@shared/rules/typed-dice'
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { acceleratorOf } from '../../ui/keys'
import { MenuButton } from '../../ui/Menu'
import { Sum } from '../../ui/Sum'
import { dismissRefusal } from '../gesture'
import { JoinedButton } from '../OfferButton'
import type { Running } from '../running'
import { OpeningChoice } from './OpeningChoice'
import { partyName } from './titles'
import { useTypedDice, type Thrower } from './use-typed-dice'

function throwersOf(fight: Fight, step: TestStep | RollStep): Thrower[] {
  if (step.type === 'roll')
    return [
      {
        party: 'acting',
        name: nameOf(fight, step.by),
        fighter: findFighter(fight, step.by),
        modifiers: step.modifiers,
        hand: step.hand,
      },
    ]
  return PARTIES.map((party) => ({
    party,
    name: partyName(fight, step, party),
    fighter: rollerIn(fight, step, party),
    modifiers: step.test[party],
    hand: handOf(step.test, party, fight.rules),
  }))
}

function hintFor(hand: Hand): string {
  if (hand === 'middle') return 'The three dice, such as 4 7 9'
  if (hand === 'plus-minus') return 'Plus die, then minus die: 7 3'
  return `What the ${handName(hand)} ${diceIn(hand) === 1 ? 'shows' : 'show'}`
}

/** A roll that waits for real dice. Whatever is left blank, the app throws. */
export function DiceQuestion({ step, ...running }: Running & { step: TestStep | RollStep }): ReactNode {
  const { fight, send } = running
  const { textOf, type, diceOf, clear } = useTypedDice()
  const [turnedDown, setTurnedDown] = useState<Party | null>(null)
  const throwers = throwersOf(fight, step)
  const rolling = throwers.filter(({ hand }) => hand !== 'none')
  const first = rolling.find(({ fighter }) => asksFor(fight, fighter)) ?? rolling[0]
  const chances = step.type === 'test' && testChances(step.test, fight.rules)

  const stakes = step.type === 'roll' && fight.order === 'tactical' ? stakesOf(fight, step) : []
  const actor = nameOf(fight, step.by)
  const hasKarma =
    step.type === 'test' &&
    rolling.some(({ hand }) => hand === 'middle') &&
    throwers.some(({ fighter }) => fighter?.vitals.karma)

  const fields = useRef<Partial<Record<Party, HTMLInputElement | null>>>({})
  const roll = (rest: boolean): void => {
    const typed: Partial<Record<Party, TypedDice>> = {}
    for (const thrower of rolling) {
      const dice = diceOf(thrower)
      if (dice && 'problem' in dice) {
        fields.current[thrower.party]?.focus()
        fields.current[thrower.party]?.select()
        return setTurnedDown(thrower.party)
      }
      if (dice) typed[thrower.party] = dice
    }
    // The same question can follow, as with two gut checks.
    if (send({ type: 'roll', ...typed, rest })) clear()
  }
  const faulty = rolling.find(({ party }) => party === turnedDown)
  const fault = faulty && diceOf(faulty)

  // Where the table rolls both sides' dice, Enter must not have the app roll the second while they are being read out.
  const asked = rolling.filter((thrower) => thrower === first || asksFor(fight, thrower.fighter))
  const awaited = asked.find((thrower) => textOf(thrower) === '') ?? first
  const focusAwaited = (): void => awaited && fields.current[awaited.party]?.focus()
  const toSecond = (event: KeyboardEvent<HTMLInputElement>): void => {
    const goesOn = acceleratorOf(event.nativeEvent) === 'Enter' && event.currentTarget.value.trim() !== ''
    if (!goesOn || awaited === first) return
    event.preventDefault()
    focusAwaited()
  }

  return (
    <>
      <div className="question-sides">
        {throwers.map((thrower) => {
          const { party, name, fighter, modifiers, hand } = thrower
          return (
            <div key={party} className="stack tight dice-entry">
              <b className="clip">{name}</b>
              <Sum modifiers={modifiers} />
              {hand !== 'none' && (
                <TextInput
                  label={`Dice for ${name}`}
                  placeholder={hintFor(hand)}
                  ref={(field) => void (fields.current[party] = field)}
                  onKeyDown={thrower === first ? toSecond : undefined}
                  autoFocus={thrower === first}
                  data-first-dice={thrower === awaited ? '' : undefined}
                  data-idle={textOf(thrower) === '' ? '' : undefined}
                  value={textOf(thrower)}
                  onChange={(text) => {
                    type(thrower, text)
                    setTurnedDown(null)
                    dismissRefusal()
                  }}
                />
              )}
              {fighter &&
                spendableEnergy(step, hostOf(fight, fighter)).map((energy) => (
                  <Button
                    key={energy}
                    small
                    onClick={() => send({ type: 'spend', fighterId: fighter.id, energy }) && focusAwaited()}
                  >
                    Spend {ENERGY_NAMES[energy]} for {signed(energyBonus(energy, 1, fight.rules).value)} (
                    {hostOf(fight, fighter).vitals[energy]} left)
                  </Button>
                ))}
              {fighter && step.purpose.type === 'initiative' && (
                <OpeningChoice {...running} fighter={fighter} />
              )}
            </div>
          )
        })}
        {stakes.length > 0 && (
          <div className="stack tight soft">
            {stakes.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
      </div>
      <p className="soft small-print">
        {hasKarma
          ? 'Typed dice need all three faces if Karma is to be spent.'
          : 'If they have added it up already, type = and the total, such as =17.'}
      </p>
      {chances && <p className="eyebrow question-whose">The odds for {actor}</p>}
      {chances && (
        <dl className="question-chances">
          {DEGREES.map((degree) => (
            <div key={degree}>
              <dt>{DEGREE_NAMES[degree]}</dt>
              <dd>{percent(chances[degree])}</dd>
            </div>
          ))}
        </dl>
      )}
      {fault && 'problem' in fault && (
        <p role="alert" className="callout danger-tone">
          {rolling.length > 1 && `${faulty.name}: `}
          {fault.problem}
        </p>
      )}
      <div className="row wrap">
        <JoinedButton
          offer={{
            label: rolling.some(textOf) ? 'Use these dice' : 'Let the app roll',
            key: 'Enter',
            run: () => roll(false),
          }}
        />
        <JoinedButton offer={{ label: 'App rolls from here', key: 'Shift+Enter', run: () => roll(true) }} />
        <MenuButton
          label="Modifier"
          entries={[6, 3, 2, 1, -1, -2, -3, -6].map((value) => ({
            text: `${signed(value)} for ${actor}`,
            run: () => send({ type: 'modify', value }),
          }))}
        >
          Modifier
        </MenuButton>
        {chances && (
          <MenuButton
            label="Choose the result"
            entries={[...DEGREES].reverse().map((degree) => ({
              text: degree === 'tie' ? DEGREE_NAMES[degree] : `${DEGREE_NAMES[degree]} for ${actor}`,
              run: () => send({ type: 'dictate', degree }),
            }))}
          >
            Choose the result
          </MenuButton>
        )}
      </div>
    </>
  )
}
