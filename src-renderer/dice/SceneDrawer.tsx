import './dice.css'
import type { Scene } from '@shared/campaign/scene'
import type { Command } from '@shared/encounter/commands'
import { narrate } from '@shared/encounter/narrate'
import { labelOf, nameOf } from '@shared/encounter/roster'
import { readFight } from '@shared/fights/current-fight'
import { answerScene, waitingScene } from '@shared/fights/scene'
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
import { campaign, useCampaign } from '../state/campaign'
import { commit } from '../state/commit'
import { ignoreSecondClick } from '../state/double-click'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import { say } from '../state/speech'
import { tellNews } from '../state/tell-news'
import { Drawer } from '../ui/Drawer'

interface BodyProps extends Running {
  scene: Scene
  onClose: () => void
}

function Body({ scene, fight, send, onClose }: BodyProps): ReactNode {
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

  const names = fight.fighters.map((fighter) => ({ id: fighter.id, name: labelOf(fight, fighter) }))
  const heard = useRef(0)
  useEffect(
    () =>
      say('scene', () => {
        const news = narrate(scene.events.slice(heard.current), (id) => nameOf(fight, id))
        heard.current = scene.events.length
        return root.current ? [...news.map(({ text }) => text), ...promptOf(fight, list)] : []
      }),
    [scene, fight, list],
  )

  return (
    <div ref={root} className="stack scene" tabIndex={-1} onFocus={onFocus}>
      <Offering value={list}>
        {scene.events.length > 0 && (
          <div role="group" aria-label="Result" className="scene-story">
            <LogEntries
              key={String(fight.over)}
              entries={[{ id: scene.id, names, events: scene.events }]}
              vehicles={[]}
              unfolded={fight.over}
            />
          </div>
        )}
        {step && <Question fight={fight} send={send} step={step} answers={answers} />}
        <div>
          {step ? (
            <OfferButton look="quiet" offer={{ label: 'Drop the roll', command: { type: 'end' } }} />
          ) : (
            <JoinedButton offer={{ label: 'Done', key: 'Enter', run: onClose }} />
          )}
        </div>
      </Offering>
    </div>
  )
}

/** Shows a roll outside a fight for as long as it waits, and then its result until the GM has read it. */
export default function SceneDrawer({ scene }: { scene: Scene }): ReactNode {
  const fight = useCampaign((reader) => readFight(reader, scene.fight))
  const [finished, setFinished] = useState<Scene | undefined>()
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
    if (step) send({ type: step.type === 'test' && step.dice ? 'decline' : 'end' })
    else setFinished(undefined)
  }

  return (
    <Drawer title="Roll outside a fight" onClose={close}>
      <Body scene={scene} fight={fight} send={send} onClose={close} />
    </Drawer>
  )
}
