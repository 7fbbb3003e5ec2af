import { boardForGm, pictureOfMap } from '@shared/board/board'
import { zoneWords } from '@shared/board/words'
import { findZone } from '@shared/encounter/map/state'
import { findFighter, findScenery, isStanding, nameOf } from '@shared/encounter/roster'
import { Maximize2, Minimize2 } from 'lucide-react'
import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { JoinedButton, JoinedMenu } from '../../fights/OfferButton'
import { campaign } from '../../state/campaign'
import { say } from '../../state/speech'
import { useContextMenu, type MenuEntry } from '../../ui/Menu'
import { fighterMenu } from '../fighter/fighter-menu'
import { GmBoard } from './GmBoard'
import { placeEntries, revealEntries, zoneEntries, type MapMoment } from './map-menus'
import { pieceIdAt, usePieceDrag, zoneIdAt } from './use-piece-drag'
import { zoneOdds } from './zone-odds'

interface FightMapProps extends MapMoment {
  isEnlarged: boolean
  setEnlarged: (isEnlarged: boolean) => void
  inspect: (id: string) => void
}

/** The runner's map. */
export default function FightMap({ isEnlarged, setEnlarged, inspect, ...moment }: FightMapProps): ReactNode {
  const { fight, send, aim } = moment
  const bar = useRef<HTMLDivElement>(null)
  const { open, openUnder, menu } = useContextMenu('Map')
  const [pointedId, setPointedId] = useState<string>()
  const targetId = aim.choosing ? aim.target?.id : undefined
  const board = boardForGm(fight, pictureOfMap(fight.map, campaign), targetId)
  const dragging = usePieceDrag({
    onPoint: setPointedId,
    onDrop: (id, zoneId) => send({ type: 'put', id, zoneId }),
    onClick(id) {
      const fighter = findFighter(fight, id)
      if (aim.choosing && fighter && isStanding(fighter) && id !== fight.actingId)
        aim.choose({ targetId: id })
    },
  })

  const acting = findFighter(fight, fight.actingId)
  const shown = board?.zones.find(({ id }) => id === (pointedId ?? acting?.zoneId))
  const odds = shown?.id ? zoneOdds(fight, aim, shown.id) : ''

  const openMenu = (event: MouseEvent): void => {
    const [id = null, zone] = [pieceIdAt(event.target), findZone(fight.map, zoneIdAt(event.target))]
    const [fighter, thing] = [findFighter(fight, id), findScenery(fight, id)]
    if (fighter)
      open(
        event,
        fighterMenu(moment, fighter, aim, () => inspect(fighter.id)),
      )
    else if (thing) open(event, placeEntries(moment, thing))
    else if (zone) open(event, zoneEntries(moment, zone))
  }
  const pieces = (): MenuEntry[] =>
    [
      ...fight.fighters.filter(({ presence }) => presence !== 'fled'),
      ...fight.structures,
      ...fight.crowds,
    ].map((piece) => ({
      text: `${nameOf(fight, piece.id)}, in ${findZone(fight.map, piece.zoneId)?.name}…`,
      // By then the first menu has handed the focus back.
      run: () => setTimeout(() => bar.current && openUnder(bar.current, placeEntries(moment, piece))),
    }))

  return (
    <section className="fight-map" aria-label="Map">
      <div ref={bar} className="row fight-map-bar">
        <JoinedMenu label="Place" className="quiet small" keys="Shift+D" entries={pieces}>
          Place
        </JoinedMenu>
        <JoinedMenu
          label="Reveal"
          className="quiet small"
          keys="Shift+R"
          entries={() => revealEntries(moment)}
        >
          Reveal
        </JoinedMenu>
        <JoinedButton
          small
          look="quiet"
          icon={isEnlarged ? Minimize2 : Maximize2}
          offer={{
            label: isEnlarged ? 'Shrink' : 'Enlarge',
            key: 'Shift+E',
            run: () => setEnlarged(!isEnlarged),
          }}
        />
      </div>
      <div
        className="map-field"
        role="presentation"
        {...dragging}
        onContextMenu={openMenu}
        onClick={(event) =>
          event.target instanceof Element && event.target.closest('button') && openMenu(event)
        }
        onFocus={({ target }) => {
          const zoneId = zoneIdAt(target)
          setPointedId(zoneId)
          if (zoneId) say('map', () => [zoneOdds(fight, aim, zoneId)])
        }}
        onBlur={() => setPointedId(undefined)}
      >
        {board && <GmBoard board={board} hasButtons />}
      </div>
      <p className="fight-map-caption small-print">
        <b className="clip">{odds && `From ${shown?.name}: ${odds}`}</b>
        <span className="soft clip">
          {board && shown ? zoneWords(board, shown) : 'Drag anyone to place them, at no cost.'}
        </span>
      </p>
      {menu}
    </section>
  )
}
