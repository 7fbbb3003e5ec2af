import './relation-web.css'
import type { PageRecord } from '@shared/notes/pages'
import { webOf, type WebLine, type WebNode } from '@shared/notes/web'
import { withCommas } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Glyph } from '../ui/Glyph'
import { openTarget } from './follow'
import { iconOf } from './icons'

type Point = Pick<WebNode, 'x' | 'y'>

/** The edges are left free for the names on the outer ring. */
const placeOf = ({ x, y }: Point): { left: string; top: string } => ({
  left: `${50 + 42 * x}%`,
  top: `${50 + 45 * y}%`,
})

const labelPoint = ({ from, to }: WebLine): Point => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2,
})

const sentenceOf = ({ from, to, label, secret }: WebLine): string =>
  `${displayName(from.record)}: ${label} ${displayName(to.record)}${secret ? ' (secret)' : ''}`

function Line({ line }: { line: WebLine }): ReactNode {
  const [from, to, label] = [placeOf(line.from), placeOf(line.to), placeOf(labelPoint(line))]
  return (
    <g>
      <line className={line.secret ? 'secret' : ''} x1={from.left} y1={from.top} x2={to.left} y2={to.top} />
      {/* A line round the ring has no inner end to read from. */}
      {line.from.step < line.to.step && (
        <text x={label.left} y={label.top}>
          {line.label}
        </text>
      )}
    </g>
  )
}

export default function RelationWeb({
  middle: first,
  onClose,
}: {
  middle: PageRecord
  onClose: () => void
}): ReactNode {
  const [middle, setMiddle] = useState(first)
  const { nodes, lines, leftOut } = webOf(campaign, middle)
  const open = (): void => {
    onClose()
    openTarget(middle)
  }
  return (
    <Dialog
      title={`Around ${displayName(middle)}`}
      size="large"
      onClose={onClose}
      footer={
        <>
          <p className="soft small-print grow">
            Labels read outwards, and a dashed line is secret. Choose a name to put it in the middle.
            {leftOut > 0 && ` ${withCommas(leftOut)} more did not fit.`}
          </p>
          <Button onClick={open}>Open {displayName(middle)}</Button>
        </>
      }
    >
      <div className="web">
        <svg role="img" aria-label={lines.map(sentenceOf).join('. ')}>
          {lines.map((line) => (
            <Line key={`${line.from.record.id} ${line.to.record.id}`} line={line} />
          ))}
        </svg>
        {nodes.map(({ record, step, ...point }) => (
          <button
            key={record.id}
            type="button"
            className={`button web-node step-${step}`}
            style={placeOf(point)}
            title={displayName(record)}
            onClick={() => (step === 0 ? open() : setMiddle(record))}
          >
            <Glyph icon={iconOf(record)} />
            <span className="clip">{displayName(record)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  )
}
