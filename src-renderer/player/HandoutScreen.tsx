import { InertMarkdown } from '@shared/player/InertMarkdown'
import type { PlayerView } from '@shared/player/view'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { Picture } from './Picture'

/** Sizes of type in hundredths of the screen's height, each with its number of columns. */
const SETTINGS = [
  [5.4, 1],
  [4.6, 1],
  [4, 1],
  [3.4, 1],
  [3, 2],
  [2.6, 2],
  [2.2, 2],
  [1.9, 3],
  [1.6, 3],
] as const

/** Nobody can scroll a television, so the type shrinks until the handout fits. */
function fit(text: HTMLElement): void {
  for (const [size, columns] of SETTINGS) {
    Object.assign(text.style, { fontSize: `${size}cqh`, columnCount: columns > 1 ? columns : 'auto' })
    if (text.scrollHeight <= text.clientHeight + 1 && text.scrollWidth <= text.clientWidth + 1) return
  }
}

export function HandoutScreen({ view }: { view: PlayerView & { type: 'handout' } }): ReactNode {
  const { title, picture, body } = view
  const text = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = text.current
    if (!element) return
    const refit = (): void => fit(element)
    const observer = new ResizeObserver(refit)
    observer.observe(element)
    void document.fonts.ready.then(refit)
    return () => observer.disconnect()
  }, [body])
  return (
    <div className="tv-handout">
      <h1>{title}</h1>
      <div className="tv-handout-body">
        {picture && <Picture className="tv-plate" source={picture} />}
        {body.trim() && (
          <div ref={text} className="tv-text">
            <InertMarkdown text={body} />
          </div>
        )}
      </div>
    </div>
  )
}
