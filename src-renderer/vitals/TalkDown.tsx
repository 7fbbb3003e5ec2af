import { beingOf, type Character } from '@shared/campaign/character'
import { runningFights } from '@shared/campaign/lookups'
import { eruptionTest, talkerLacks } from '@shared/rules/kaiju'
import { useState, type ReactNode } from 'react'
import { campaign, useRecord, useSettings } from '../state/campaign'
import { Button } from '../ui/Button'
import { CharacterPicker } from '../ui/CharacterPicker'
import { Chance } from './Chance'
import { doInScene } from './scene-actions'

export function TalkDown({ kaiju }: { kaiju: Character }): ReactNode {
  const { rules } = useSettings()
  const [talkerId, setTalkerId] = useState<string | null>(null)
  const picked = useRecord('character', talkerId)
  // An extra has no Celestial of their own to spend, and a fighter is busy.
  const canTalk = (other: Character): boolean =>
    other.id !== kaiju.id &&
    other.role !== 'extra' &&
    !talkerLacks(beingOf(other)) &&
    !runningFights(campaign).has(other.id)
  const talker = picked && canTalk(picked) ? picked : undefined
  return (
    <div className="vitals-help">
      <CharacterPicker
        label="Who talks them down"
        placeholder="Who talks them down?"
        chosen={talker}
        only={canTalk}
        onPick={(next) => setTalkerId(next?.id ?? null)}
      />
      <Button
        small
        title="Costs the talker 1 Celestial"
        disabled={!talker}
        onClick={() => talker && doInScene(kaiju, { type: 'talk-down', helper: talker })}
      >
        Talk down
        {talker && <Chance test={eruptionTest(beingOf(talker), beingOf(kaiju), rules)} />}
      </Button>
    </div>
  )
}
