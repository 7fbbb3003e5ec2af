import { isSame } from '@shared/same'
import { memo, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { whenSavedAndIdle } from '../../state/saving'
import { Guard } from '../../ui/Guard'
import { turnKey } from '../turn/use-aim'
import { Roster } from './Roster'
import type { Running } from './running'
import { Stage } from './Stage'
import { turnAhead, type Scene } from './turn-ahead'

interface BoardProps extends Pick<Running, 'send'> {
  scene: Scene
  inspect: (id: string) => void
}

const Board = memo(function Board({ scene: { encounter, ...scene }, ...rest }: BoardProps): ReactNode {
  return (
    <>
      <div className="board-column">
        <Guard name="The turn order">
          <Roster {...scene} {...rest} />
        </Guard>
      </div>
      <div className="board-column">
        <Guard name="The turn">
          <Stage encounter={encounter} {...scene} {...rest} />
        </Guard>
      </div>
    </>
  )
}, isSame)

const panesOf = (board: Element | null): Element[] => [
  ...(board?.querySelectorAll('.board-column > *') ?? []),
]

interface Pair {
  /** Which of the two boards is on show. */
  front: number
  shown: Scene
  spare: Scene | null
  /** Whether the spare holds the turn after the one that is shown. */
  ready: boolean
}

function showing(scene: Scene, { front, shown, spare, ready }: Pair): Pair {
  // A control or a menu that has the focus would lose it with its board.
  const swaps =
    ready &&
    spare !== null &&
    turnKey(spare.fight) === turnKey(scene.fight) &&
    document.activeElement?.matches('.runner')
  if (swaps) return { front: 1 - front, shown: scene, spare: shown, ready: false }
  return { front, shown: scene, spare, ready: ready && scene.fight === shown.fight }
}

/**
 * The order and the turn, twice. While the GM thinks, the next turn is laid out unseen on the spare board, and the two
 * change places when it comes. The board on show is always drawn from `scene`, so a wrong guess costs only time.
 */
export function Boards({ scene, ...rest }: BoardProps): ReactNode {
  const [pair, setPair] = useState<Pair>({ front: 0, shown: scene, spare: null, ready: false })
  if (pair.shown !== scene) setPair(showing(scene, pair))
  const { front, spare, ready } = pair
  const frontBoard = useRef<HTMLDivElement>(null)
  const spareBoard = useRef<HTMLDivElement>(null)

  useEffect(
    () =>
      whenSavedAndIdle(() => {
        const ahead = turnAhead(scene)
        if (ahead) setPair((now) => (now.shown === scene ? { ...now, spare: ahead, ready: true } : now))
      }),
    [scene],
  )
  // The browser lays out what is unseen only when asked where it is.
  useLayoutEffect(() => {
    if (ready) for (const pane of panesOf(spareBoard.current)) pane.getBoundingClientRect()
  }, [spare, ready])

  // The order and the turn stay scrolled as they were, whichever board shows them.
  const scrolled = useRef<number[]>([])
  const noteScroll = (): void => {
    scrolled.current = panesOf(frontBoard.current).map(({ scrollTop }) => scrollTop)
  }
  useLayoutEffect(() => {
    const panes = panesOf(frontBoard.current)
    scrolled.current.forEach((top, place) => panes[place]?.scrollTo({ top }))
  }, [front])

  return [0, 1].map((place) =>
    place === front ? (
      <div key={place} ref={frontBoard} className="board" onScrollCapture={noteScroll}>
        <Board scene={scene} {...rest} />
      </div>
    ) : (
      <div key={place} ref={spareBoard} className="board spare" aria-hidden>
        {spare && <Board scene={spare} {...rest} />}
      </div>
    ),
  )
}
