import { beingOf, type Character } from '@shared/campaign/character'
import { partyOf, runningFights } from '@shared/campaign/lookups'
import { firstAidSkill, firstAidTest, givesFirstAid, healerAfter } from '@shared/rules/contests'
import { duration } from '@shared/rules/injury'
import { sumOf } from '@shared/rules/modifiers'
import { BriefcaseMedical } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { campaign, useRecord, useRecords, useSettings } from '../state/campaign'
import { waitingRoll } from '../state/waiting-roll'
import { Button } from '../ui/Button'
import { CharacterPicker } from '../ui/CharacterPicker'
import { Check } from '../ui/fields'
import { Chance } from './Chance'
import { attemptFirstAid, firstAidCaution } from './first-aid-actions'

const canTend = (character: Character): boolean =>
  character.vitals.down === null &&
  givesFirstAid(beingOf(character)) &&
  !runningFights(campaign).has(character.id)

const runsWild = ({ vitals }: Character): boolean => vitals.eruption?.steeredBy === 'gm'

/** Offered to anyone who is bleeding, from the party's best healer unless the GM picks another. */
export function FirstAid({ patient }: { patient: Character }): ReactNode {
  const { rules } = useSettings()
  const [pickedId, setPickedId] = useState<string | null>(null)
  const [timed, setTimed] = useState(true)
  const closeTray = useRef<() => void>(null)
  // A roll was set up for one healer and one span of time. Once its dice are down, it is the GM's to finish.
  const withdraw = (): void => closeTray.current?.()
  const diceAreDown = waitingRoll((roll) => roll !== null)
  const picked = useRecord('character', pickedId)
  useRecords('character')
  const skillOf = (healer: Character): number => sumOf(firstAidSkill(beingOf(healer), rules))
  const healer =
    picked && canTend(picked)
      ? picked
      : partyOf(campaign)
          .filter(canTend)
          .sort(
            (one, other) => Number(runsWild(one)) - Number(runsWild(other)) || skillOf(other) - skillOf(one),
          )[0]
  const seconds = timed ? rules.firstAidSeconds : 0
  const caution = firstAidCaution(patient, seconds)
  return (
    <div role="group" aria-label="First aid" className="callout danger-tone vitals-help">
      <CharacterPicker
        label="Healer"
        placeholder="Who helps?"
        chosen={healer}
        only={canTend}
        disabled={diceAreDown}
        onPick={(next) => {
          withdraw()
          setPickedId(next?.id ?? null)
        }}
      />
      <Button
        small
        icon={BriefcaseMedical}
        disabled={!healer}
        onClick={() => {
          if (healer) closeTray.current = attemptFirstAid(healer, patient, seconds, () => setTimed(true))
        }}
      >
        First aid
        {healer && (
          <Chance test={firstAidTest(healerAfter(beingOf(healer), seconds), beingOf(patient), rules)} />
        )}
      </Button>
      <Check
        label={`Move the clock on ${duration(rules.firstAidSeconds)}`}
        value={timed}
        disabled={diceAreDown}
        onChange={(next) => {
          withdraw()
          setTimed(next)
        }}
      />
      {caution && (
        <p role="alert" className="problem">
          <strong>{caution}</strong>
        </p>
      )}
    </div>
  )
}
