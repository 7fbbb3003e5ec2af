import type { LucideIcon } from 'lucide-react'
import { memo, type ReactNode } from 'react'

/** A decorative icon that is not drawn again with its parent. A screen has dozens, each of several elements. */
export const Glyph = memo(function Glyph({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden />
})
