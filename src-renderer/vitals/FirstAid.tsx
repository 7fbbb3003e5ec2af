import { beingOf, type Character } from '@shared/campaign/character'
import { partyOf, runningFights } from '@shared/campaign/lookups'
import { firstAidSeconds } from '@shared/encounter/tasks'
import { sceneOf, waitingScene } from '@shared/fights/scene'
import { firstAidCaution, firstAidChance } from '@shared/party/first-aid'
import { firstAidSkill, givesFirstAid } from '@shared/rules/contests'
import { duration } from '@shared/rules/injury'
import { sumOf } from '@shared/rules/modifiers'
import { BriefcaseMedical } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaign, useCampaign, useRecord, useRecords, useSettings } from '../state/campaign'
import { Button } from '../ui/Button'
import { CharacterPicker } from '../ui/CharacterPicker'
import { Check } from '../ui/fields'
import { doInScene } from './scene-actions'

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
  const waiting = useCampaign(waitingScene)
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
  const scene = sceneOf(campaign, patient, healer)
  const needed = healer ? firstAidSeconds(scene.fight, scene.helper, scene.subject) : rules.firstAidSeconds
  const seconds = timed ? needed : 0
  // Its time has been spent already, and a second click would spend more.
  const [step] = waiting?.steps ?? []
  const isUnderWay =
    step?.type === 'test' &&
    step.purpose.type === 'first-aid' &&
    waiting?.fighters[0]?.characterId === patient.id
  const caution = !isUnderWay && firstAidCaution(campaign, patient, seconds)

  return (
    <div role="group" aria-label="First aid" className="callout danger-tone vitals-help">
      <CharacterPicker
        label="Healer"
        placeholder="Who helps?"
        chosen={healer}
        only={canTend}
        disabled={isUnderWay}
        onPick={(next) => setPickedId(next?.id ?? null)}
      />
      <Button
        small
        icon={BriefcaseMedical}
        disabled={!healer || isUnderWay}
        onClick={() =>
          healer &&
          doInScene(patient, { type: 'first-aid', helper: healer, noTime: !timed }) &&
          setTimed(true)
        }
      >
        First aid
        {healer && !isUnderWay && (
          <span className="vitals-chance">
            {' '}
            {firstAidChance(scene.fight, scene.helper, scene.subject, seconds)}
          </span>
        )}
      </Button>
      <Check
        label={`Move the clock on ${duration(needed)}${needed > rules.firstAidSeconds ? ', with the healer’s stun' : ''}`}
        value={timed}
        disabled={isUnderWay}
        onChange={setTimed}
      />
      {caution && (
        <p role="alert" className="problem">
          <strong>{caution}</strong>
        </p>
      )}
    </div>
  )
}
