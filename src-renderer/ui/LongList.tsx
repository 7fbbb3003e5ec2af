import './long-list.css'
import { memo, useEffect, useRef, useState, type ReactNode } from 'react'

const BLOCK = 20
/** A guess at a line's height, for a block that has never been drawn. */
const LINE_REM = 1.6

interface ListProps<T> {
  label: string
  items: readonly T[]
  /** Gives a keyed element with the role `listitem`. Keep it the same function, or every block is drawn again. */
  show: (item: T) => ReactNode
}

interface BlockProps<T> extends Omit<ListProps<T>, 'label'> {
  first: number
}

function Block<T>({ items, first, show }: BlockProps<T>): ReactNode {
  const block = useRef<HTMLDivElement>(null)
  const [isNear, setNear] = useState(first === 0)
  const [height, setHeight] = useState<number | null>(null)
  useEffect(() => {
    const element = block.current
    if (!element) return
    const observer = new IntersectionObserver(
      (entries) => {
        if (element.hasChildNodes()) setHeight(element.offsetHeight)
        setNear(entries.at(-1)?.isIntersecting === true || element.contains(document.activeElement))
      },
      { root: element.parentElement, rootMargin: '50% 0px' },
    )
    observer.observe(element)
    return () => observer.disconnect()
  }, [])
  const mine = items.slice(first, first + BLOCK)
  return (
    <div ref={block} style={isNear ? undefined : { height: height ?? `${mine.length * LINE_REM}rem` }}>
      {isNear && mine.map(show)}
    </div>
  )
}

const SteadyBlock = memo(Block) as typeof Block

/** A scrolling list whose lines may be of any height. Only the blocks of lines that are in or near the view are drawn. */
export function LongList<T>({ label, items, show }: ListProps<T>): ReactNode {
  return (
    <div role="list" aria-label={label} className="long-list" tabIndex={0}>
      {Array.from({ length: Math.ceil(items.length / BLOCK) }, (_, place) => (
        <SteadyBlock key={place} items={items} first={place * BLOCK} show={show} />
      ))}
    </div>
  )
}
