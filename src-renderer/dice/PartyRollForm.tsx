import type { PartyRoll } from '@shared/campaign/scene'
import type { CommandOf } from '@shared/encounter/commands'
import { spendableEnergy } from '@shared/encounter/rolling'
import { findFighter, nameOf } from '@shared/encounter/roster'
import { scoreTestsIn } from '@shared/encounter/score-tests'
import type { TestStep } from '@shared/encounter/steps'
import { percent, successChance, testChances } from '@shared/rules/chances'
import { handName, type Hand } from '@shared/rules/dice'
import { ENERGY_NAMES, energyBonus } from '@shared/rules/kaiju'
import { signed, sumOf } from '@shared/rules/modifiers'
import { handOf, PARTIES, type Party } from '@shared/rules/tests'
import { Dices } from 'lucide-react'
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { readEntry, type Entry } from '../fights/questions/use-typed-dice'
import type { Running } from '../fights/running'
import { useSettings } from '../state/campaign'
import { Button } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { PartyRollTerms } from './PartyRollTerms'

interface Slot {
  key: string
  party: Party
  hand: Hand
}

function slotsOf({ fight }: Pick<Running, 'fight'>, step: TestStep): Slot[] {
  return PARTIES.map((party) => ({
    key: `${step.by}-${party}`,
    party,
    hand: handOf(step.test, party, fight.rules),
  })).filter(({ hand }) => hand !== 'none')
}

function Roller({ fight, send, step }: Running & { step: TestStep }): ReactNode {
  const fighter = findFighter(fight, step.by)
  const terms = step.test.acting.map(({ label, value }, place) => `${label} ${place ? signed(value) : value}`)
  return (
    <th scope="row">
      {nameOf(fight, step.by)}
      <div className="soft small-print">{terms.join(', ')}</div>
      {fighter &&
        spendableEnergy(step, fighter).map((energy) => (
          <Button key={energy} small onClick={() => send({ type: 'spend', fighterId: fighter.id, energy })}>
            Spend {ENERGY_NAMES[energy]} for {signed(energyBonus(energy, 1, fight.rules).value)}
          </Button>
        ))}
    </th>
  )
}

/** A party roll before its dice: everyone's odds, and a place for their real dice. The app throws what is left blank. */
export function PartyRollForm({ roll, fight, send }: Running & { roll: PartyRoll }): ReactNode {
  const form = useRef<HTMLFormElement>(null)
  const usesRealDice = useSettings().asks !== 'nobody'
  const [entries, setEntries] = useState<Record<string, Entry | undefined>>({})
  const [problem, setProblem] = useState<string | null>(null)
  const steps = scoreTestsIn(fight)
  // Against an opponent there is no difficulty to take the focus.
  useEffect(() => {
    if (!form.current?.contains(document.activeElement)) form.current?.querySelector('input')?.focus()
  }, [])

  const throwAll = (): void => {
    const typed: CommandOf<'roll-all'>['typed'] = {}
    for (const step of steps)
      for (const { key, party, hand } of slotsOf({ fight }, step)) {
        const dice = readEntry(entries[key], hand, sumOf(step.test[party]))
        if (dice && 'problem' in dice) {
          form.current?.querySelector<HTMLInputElement>(`[data-slot="${key}"]`)?.select()
          return setProblem(`${nameOf(fight, step.by)}: ${dice.problem}`)
        }
        if (dice) typed[step.by] = { ...typed[step.by], [party]: dice }
      }
    send({ type: 'roll-all', typed })
  }

  // Enter must not have the app roll for those who are still reading their dice out.
  const onKeyDown = (event: KeyboardEvent): void => {
    const { target } = event
    if (event.key !== 'Enter' || event.defaultPrevented) return
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return
    event.preventDefault()
    if (event.repeat || target.getAttribute('aria-invalid') === 'true') return
    const goesOn = target.matches('[data-slot]') ? target.value.trim() !== '' : usesRealDice
    const next = [...event.currentTarget.querySelectorAll<HTMLInputElement>('[data-slot$=acting]')].find(
      (field) => field.value === '',
    )
    if (goesOn && next && !event.shiftKey) next.focus()
    else throwAll()
  }

  return (
    <form
      ref={form}
      className="stack"
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault()
        throwAll()
      }}
    >
      <PartyRollTerms roll={roll} fight={fight} />
      <table className="table party-roll">
        <thead>
          <tr>
            <th scope="col">Who</th>
            <th scope="col">Chance</th>
            <th scope="col">Real dice</th>
          </tr>
        </thead>
        <tbody>
          {steps.map((step) => (
            <tr key={step.by}>
              <Roller fight={fight} send={send} step={step} />
              <td>
                <b>{percent(successChance(testChances(step.test, fight.rules)))}</b>
              </td>
              <td>
                {slotsOf({ fight }, step).map(({ key, party, hand }) => (
                  <TextInput
                    key={key}
                    data-slot={key}
                    label={`Dice ${party === 'acting' ? 'for' : 'against'} ${nameOf(fight, step.by)}`}
                    placeholder={party === 'acting' ? handName(hand) : 'against them'}
                    title="Type the faces, such as 7 3, or = and the total."
                    value={entries[key]?.text ?? ''}
                    onChange={(text) => {
                      setEntries({ ...entries, [key]: { text, sum: sumOf(step.test[party]) } })
                      setProblem(null)
                    }}
                  />
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {problem && (
        <p role="alert" className="callout danger-tone">
          {problem}
        </p>
      )}
      <div className="row">
        <Button type="submit" look="primary" icon={Dices} keys="Enter">
          Roll
        </Button>
        <span className="soft small-print">The app rolls whatever is left blank.</span>
      </div>
    </form>
  )
}
