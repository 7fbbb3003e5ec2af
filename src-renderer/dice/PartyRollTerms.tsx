import type { PartyRoll } from '@shared/campaign/scene'
import type { Fight } from '@shared/encounter/fight'
import { scoreTestsIn } from '@shared/encounter/score-tests'
import { changePartyRoll } from '@shared/fights/party-rolls'
import { opponentIdOf } from '@shared/party/contests'
import { currentProfile } from '@shared/rules/kaiju'
import { choiceOf, COMMON_KNOWLEDGE, nearestScore } from '@shared/rules/score-tests'
import { AVERAGE_SCORE } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { campaign, useRecord } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import { CharacterPicker } from '../ui/CharacterPicker'
import { Check, Field, NumberInput } from '../ui/fields'
import { ScorePicker } from '../ui/ScorePicker'

/** What a party roll is against. */
export function PartyRollTerms({ roll, fight }: { roll: PartyRoll; fight: Fight }): ReactNode {
  const { score, against } = roll
  const opponent = useRecord('character', opponentIdOf(against))
  const rollers = fight.fighters.filter(({ id }) => scoreTestsIn(fight).some(({ by }) => by === id))
  const someoneLacksIt = rollers.some(
    (each) => !nearestScore(currentProfile(each, fight.rules).scores, score.path),
  )
  const set = (fields: Partial<PartyRoll>): void => {
    const { change, refusal } = changePartyRoll(campaign, { ...roll, ...fields }, newId)
    if (refusal) notify(refusal.reason, 'warning')
    else commit('the terms of the party roll', change)
  }
  // Sneaking is against noticing, and the other way about. Anything else is most often against its like.
  const likely = { Rogue: 'Awareness', Awareness: 'Rogue' }[score.path[0] ?? '']
  return (
    <>
      <div className="row ends party-terms">
        {typeof against === 'number' && (
          <Field label="Difficulty">
            <NumberInput
              label="Difficulty"
              autoFocus
              value={against}
              onChange={(next) => set({ against: next })}
            />
          </Field>
        )}
        <CharacterPicker
          label="Opponent"
          placeholder="Or against someone"
          chosen={opponent}
          only={({ id }) => !rollers.some(({ characterId }) => characterId === id)}
          onPick={(picked) => {
            if (picked)
              set({ against: { characterId: picked.id, score: choiceOf(likely ? [likely] : score.path) } })
            else if (typeof against !== 'number') set({ against: AVERAGE_SCORE })
          }}
        />
        {opponent && typeof against !== 'number' && (
          <ScorePicker
            label="Opponent’s score"
            character={opponent}
            value={against.score}
            onChange={(next) => set({ against: { ...against, score: next } })}
          />
        )}
      </div>
      {someoneLacksIt && (
        <Check
          label={`Common knowledge: the untrained have ${COMMON_KNOWLEDGE}`}
          value={score.common}
          onChange={(common) => set({ score: { ...score, common } })}
        />
      )}
    </>
  )
}
