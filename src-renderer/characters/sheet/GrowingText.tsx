import type { ComponentProps, ReactNode } from 'react'
import { TextArea } from '../../ui/fields'

/** Past this, an unseen copy would cost more to lay out than a keystroke has time for; the box scrolls by then. */
const LONGEST_COPY = 3000

/** As tall as its text: an unseen copy holds the box open. */
export function GrowingText(props: ComponentProps<typeof TextArea>): ReactNode {
  return (
    <div className="growing-text" data-copy={props.value.slice(0, LONGEST_COPY)}>
      <TextArea {...props} className="bare" rows={1} />
    </div>
  )
}
