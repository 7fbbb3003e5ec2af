import type { Contest } from '@shared/campaign/tracks'
import { contestChange } from '@shared/fights/contest-rolls'
import { contestChance, isWon, opponentIdOf, sideNames, standingOf } from '@shared/party/contests'
import { percent } from '@shared/rules/chances'
import { LONGEST_GOAL } from '@shared/rules/lead'
import { AVERAGE_SCORE, displayName } from '@shared/rules/sheet'
import { Dices, Ellipsis, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { campaign, useCampaign, useRecord } from '../state/campaign'
import { commit } from '../state/commit'
import { openPanel } from '../state/panels'
import { newId } from '../state/random'
import { Button, IconButton } from '../ui/Button'
import { CharacterPicker } from '../ui/CharacterPicker'
import { NumberInput, TextInput } from '../ui/fields'
import { LeadTrack } from '../ui/LeadTrack'
import { MenuButton } from '../ui/Menu'
import { ScorePicker } from '../ui/ScorePicker'
import { callContestRoll } from '../vitals/scene-actions'

interface SidesProps {
  contest: Contest
  set: (fields: Partial<Contest>) => void
}

function Sides({ contest: { acting, resisting }, set }: SidesProps): ReactNode {
  const actor = useRecord('character', acting.characterId)
  const opponent = useRecord('character', opponentIdOf(resisting))
  return (
    <div className="contest-sides">
      <div className="stack tight">
        <CharacterPicker
          label="First side"
          placeholder="Who?"
          chosen={actor}
          only={({ id }) => id !== opponent?.id}
          onPick={(picked) => picked && set({ acting: { ...acting, characterId: picked.id } })}
        />
        {actor && (
          <ScorePicker
            label="First side’s score"
            character={actor}
            value={acting.score}
            onChange={(score) => set({ acting: { ...acting, score } })}
          />
        )}
      </div>
      <div className="stack tight">
        <CharacterPicker
          label="Second side"
          placeholder="Against whom?"
          chosen={opponent}
          only={({ id }) => id !== actor?.id}
          onPick={(picked) => {
            const score = typeof resisting === 'number' ? acting.score : resisting.score
            set({ resisting: picked ? { characterId: picked.id, score } : AVERAGE_SCORE })
          }}
        />
        {typeof resisting === 'number' ? (
          <label className="vitals-pool">
            Or a score of
            <NumberInput
              label="Or a score of"
              value={resisting}
              onChange={(score) => set({ resisting: score })}
            />
          </label>
        ) : (
          opponent && (
            <ScorePicker
              label="Second side’s score"
              character={opponent}
              value={resisting.score}
              onChange={(score) => set({ resisting: { ...resisting, score } })}
            />
          )
        )}
      </div>
    </div>
  )
}

export function ContestCard({ contest, fresh }: { contest: Contest; fresh: boolean }): ReactNode {
  const { lead, goal, playersSeeChance } = contest
  const name = displayName(contest)
  const chance = useCampaign((reader) => contestChance(reader, contest))
  const standing = useCampaign((reader) => standingOf(contest, sideNames(reader, contest)))
  const set: SidesProps['set'] = (fields) =>
    void commit(`the change to ${name}`, contestChange(campaign, contest, { ...contest, ...fields }, newId))
  const won = isWon(contest)
  return (
    <section className="card stack tight contest" aria-label={`Contest: ${name}`}>
      <div className="row">
        <TextInput
          label="Contest’s name"
          className="bare grow track-name"
          autoFocus={fresh}
          onFocus={({ target }) => target.select()}
          value={contest.name}
          onChange={(text) => set({ name: text })}
        />
        <MenuButton
          label={`More for ${name}`}
          className="quiet icon small"
          entries={[
            { text: 'Show to the players', run: () => openPanel('player', { contestId: contest.id }) },
            {
              text: playersSeeChance
                ? 'Keep the chance off the display'
                : 'Put the chance on the display too',
              run: () => set({ playersSeeChance: !playersSeeChance }),
            },
          ]}
        >
          <Ellipsis aria-hidden />
        </MenuButton>
        <IconButton
          small
          icon={X}
          label={`Delete ${name}`}
          onClick={() => commit(`delete ${name}`, contestChange(campaign, contest, null, newId))}
        />
      </div>
      {!won && <Sides contest={contest} set={set} />}
      <LeadTrack label={`The first to lead by ${goal} wins`} lead={lead} goal={goal} />
      <p className="contest-standing">
        {!won && chance !== null && <b title="The first side’s chance of winning">{percent(chance)}</b>}{' '}
        <span className="grow">{standing}</span>{' '}
        {!won && chance !== null && <b title="The second side’s chance of winning">{percent(1 - chance)}</b>}
      </p>
      {!won && (
        <div className="row">
          <label className="vitals-pool grow">
            Lead to win
            <NumberInput
              label="Lead to win"
              min={Math.abs(lead) + 1}
              max={LONGEST_GOAL}
              value={goal}
              onChange={(next) => set({ goal: next })}
            />
          </label>
          <Button icon={Dices} onClick={() => callContestRoll(contest)}>
            Roll
          </Button>
        </div>
      )}
    </section>
  )
}
