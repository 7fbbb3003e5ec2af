import './dice.css'
import type { Scene } from '@shared/campaign/scene'
import type { Contest } from '@shared/campaign/tracks'
import type { Command } from '@shared/encounter/commands'
import { narrate } from '@shared/encounter/narrate'
import { labelOf, nameOf } from '@shared/encounter/roster'
import { readFight } from '@shared/fights/current-fight'
import { answerScene, waitingScene } from '@shared/fights/scene'
import { partyRollName, rollOutcome } from '@shared/fights/scene-end'
import { isWon, sideNames, standingOf } from '@shared/party/contests'
import { choiceName } from '@shared/rules/score-tests'
import { displayName } from '@shared/rules/sheet'
import { isSame } from '@shared/same'
import { useEffect, useRef, useState, type FocusEvent, type ReactNode } from 'react'
import { LogEntries } from '../fights/log/LogEntries'
import { Offering, useOfferList } from '../fights/offer-list'
import { JoinedButton, OfferButton } from '../fights/OfferButton'
import { promptOf } from '../fights/prompt'
import { answersTo } from '../fights/questions/answers'
import { Question } from '../fights/questions/Question'
import type { Running } from '../fights/running'
import { undoLabelOf } from '../fights/undo-label'
import { restIn, useOfferKeys } from '../fights/use-offer-keys'
import { campaign, useCampaign, useRecord } from '../state/campaign'
import { commit } from '../state/commit'
import { ignoreSecondClick } from '../state/double-click'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import { say } from '../state/speech'
import { tellNews } from '../state/tell-news'
import { Drawer } from '../ui/Drawer'
import { callContestRoll } from '../vitals/scene-actions'
import { PartyResults } from './PartyResults'
import { PartyRollForm } from './PartyRollForm'

interface BodyProps extends Running {
  scene: Scene
  /** The one that this is a roll of. */
  contest: Contest | undefined
  onClose: () => void
}

function Story({ scene, fight }: Pick<BodyProps, 'scene' | 'fight'>): ReactNode {
  if (scene.occasion?.type === 'party-roll')
    return <PartyResults title={partyRollName(campaign, scene.occasion)} scene={scene} fight={fight} />
  const names = fight.fighters.map((fighter) => ({ id: fighter.id, name: labelOf(fight, fighter) }))
  return (
    scene.events.length > 0 && (
      <div role="group" aria-label="Result" className="scene-story">
        <LogEntries
          key={String(fight.over)}
          entries={[{ id: scene.id, names, events: scene.events }]}
          vehicles={[]}
          unfolded={fight.over}
        />
      </div>
    )
  )
}

function Endings({ scene, fight, contest, onClose }: Omit<BodyProps, 'send'>): ReactNode {
  const [step] = fight.steps
  if (step && scene.occasion?.type === 'party-roll' && step.type === 'test')
    return (
      <JoinedButton
        offer={{ label: 'Keep all the dice', key: 'Shift+Enter', command: { type: 'keep-all' } }}
      />
    )
  if (step) return <OfferButton look="quiet" offer={{ label: 'Drop the roll', command: { type: 'end' } }} />
  if (!contest || isWon(contest))
    return <JoinedButton offer={{ label: 'Done', key: 'Enter', run: onClose }} />
  return <JoinedButton offer={{ label: 'Next roll', key: 'Enter', run: () => callContestRoll(contest) }} />
}

function Body({ scene, fight, contest, send, onClose }: BodyProps): ReactNode {
  const root = useRef<HTMLDivElement>(null)
  const [step] = fight.steps
  const answers = step ? answersTo(fight, step) : []
  const list = useOfferList(answers, send)
  useOfferKeys(root, list)

  const rest = (): void => void (root.current && restIn(root.current))
  useEffect(rest, [scene])
  // A menu that has been used hands the focus back to its button, from nowhere.
  const onFocus = ({ target, relatedTarget }: FocusEvent): void =>
    void (!relatedTarget && target.hasAttribute('aria-haspopup') && rest())

  const standing = contest ? `${standingOf(contest, sideNames(campaign, contest))}.` : ''
  const heard = useRef(0)
  useEffect(
    () =>
      say('scene', () => {
        const news = narrate(scene.events.slice(heard.current), (id) => nameOf(fight, id)).map(
          ({ text }) => text,
        )
        heard.current = scene.events.length
        const told = fight.over && scene.occasion ? [rollOutcome(campaign, scene, fight), standing] : news
        return root.current ? [...told, ...promptOf(fight, list)] : []
      }),
    [scene, fight, list, standing],
  )

  return (
    <div ref={root} className="stack scene" tabIndex={-1} onFocus={onFocus}>
      <Offering value={list}>
        <Story scene={scene} fight={fight} />
        {standing && <p className="tray-title">{standing}</p>}
        {step && <Question fight={fight} send={send} step={step} answers={answers} />}
        <div>
          <Endings scene={scene} fight={fight} contest={contest} onClose={onClose} />
        </div>
      </Offering>
    </div>
  )
}

/** Shows a roll outside a fight for as long as it waits, and then its result until the GM has read it. */
export default function SceneDrawer({ scene }: { scene: Scene }): ReactNode {
  const fight = useCampaign((reader) => readFight(reader, scene.fight))
  const [finished, setFinished] = useState<Scene | undefined>()
  const { occasion } = scene
  const contest = useRecord('contest', occasion?.type === 'contest' ? occasion.contestId : null)
  const partyRoll = occasion?.type === 'party-roll' ? occasion : null
  const [step] = fight.steps
  if (!step && !isSame(scene, finished)) return null

  function send(command: Command): boolean {
    const answered = answerScene(campaign, command, newId)
    if (answered.refusal) {
      notify(answered.refusal.reason, 'warning')
      return false
    }
    ignoreSecondClick()
    const drops = command.type === 'end'
    if (!commit(drops ? 'dropping the roll' : undoLabelOf(fight, command), answered.change)) return false
    tellNews(drops ? ['The roll is dropped. Undo brings it back.'] : answered.news)
    setFinished(drops || waitingScene(campaign) ? undefined : campaign.get('latest-scene', 'latest-scene'))
    return true
  }

  function close(): void {
    // Dice that have been seen stand.
    if (step?.type === 'test' && step.dice) send({ type: partyRoll ? 'keep-all' : 'decline' })
    else if (step) send({ type: 'end' })
    else setFinished(undefined)
  }

  const title = partyRoll
    ? `Party roll: ${choiceName(partyRoll.score)}`
    : contest
      ? displayName(contest)
      : 'Roll outside a fight'
  return (
    <Drawer title={title} onClose={close}>
      {partyRoll && step?.type === 'test' && !step.dice ? (
        <PartyRollForm key={partyRoll.id} roll={partyRoll} fight={fight} send={send} />
      ) : (
        <Body key={partyRoll?.id} scene={scene} fight={fight} contest={contest} send={send} onClose={close} />
      )}
    </Drawer>
  )
}
