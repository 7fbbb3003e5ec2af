import './map.css'
import type { BoardDrawingProps } from '@shared/board/BoardDrawing'
import type { DrawPortrait } from '@shared/board/pieces'
import { clamp } from '@shared/numbers'
import type { Size } from '@shared/pictures/region'
import type { ReactNode } from 'react'
import { BoardFrame } from '../../pictures/BoardFrame'
import { usePortrait } from '../../state/portraits'

function Portrait({ id }: { id: string }): ReactNode {
  return <img src={usePortrait(id)} alt="" />
}

const drawPortrait: DrawPortrait = (id) => <Portrait id={String(id)} />

const emFor = ({ width, height }: Size): number =>
  clamp(Math.round(Math.min(width, height * 1.4) / 48), 12, 16)

export function GmBoard(props: Pick<BoardDrawingProps, 'board' | 'hasButtons' | 'overlay'>): ReactNode {
  return <BoardFrame {...props} emFor={emFor} drawPortrait={drawPortrait} />
}
