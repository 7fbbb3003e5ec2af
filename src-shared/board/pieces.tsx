import { memo, type CSSProperties, type ReactNode } from 'react'
import { initialsOf } from '../initials'
import { isSame } from '../same'
import type { Landmark, Token } from './board'
import { SPANS } from './fitting'
import { LandmarkShape } from './marks'
import { landmarkWords, tokenWords } from './words'

export type DrawPortrait = (portrait: string | number) => ReactNode

const MARKS = ['giant', 'hurt', 'out', 'acting', 'unseen'] as const

const spanning = (span: number): CSSProperties => ({ '--span': span }) as CSSProperties

/** “Garrison Soldier 4” is cut to “Soldier 4”, since its end is what tells it from the others. */
const captionOf = (name: string): string => /\S+ \d+$/.exec(name)?.[0] ?? name

interface TokenProps {
  token: Token
  drawPortrait?: DrawPortrait
}

/** A turn changes a few tokens of many. Text is drawn from attributes, since the label has said it. */
export const TokenPiece = memo(
  function TokenPiece({ token, drawPortrait }: TokenProps): ReactNode {
    const { id, name, portrait, colour, giant, aimedAt, inCover } = token
    const face = portrait !== null && drawPortrait?.(portrait)
    const marks = [...MARKS.filter((mark) => token[mark]), aimedAt && 'aimed-at', inCover && 'in-cover']
    return (
      <div
        className="board-piece"
        role="img"
        title={tokenWords(token)}
        style={spanning(giant ? SPANS.giant : 1)}
        data-piece={id}
        data-name={captionOf(name)}
        data-colour={colour}
        data-marks={marks.filter(Boolean).join(' ')}
      >
        <span className="board-token" data-initials={face ? undefined : initialsOf(name)}>
          {face}
          {face && <span className="board-copy" data-text={/ (\d+)$/.exec(name)?.[1]} />}
        </span>
      </div>
    )
  },
  (before, after) => before.drawPortrait === after.drawPortrait && isSame(before.token, after.token),
)

export function LandmarkPiece({ landmark }: { landmark: Landmark }): ReactNode {
  const { id, name, damage, people, casualties } = landmark
  return (
    <div
      className="board-piece"
      role="img"
      title={landmarkWords(landmark)}
      style={spanning(SPANS.landmark)}
      data-piece={id}
      data-name={name}
      data-damage={damage}
    >
      <span className="board-landmark">
        <LandmarkShape damage={damage} />
        {people > 0 && <span className="board-people" data-text={people - casualties} />}
        {casualties > 0 && <span className="board-lost" data-text={`−${casualties}`} />}
      </span>
    </div>
  )
}
