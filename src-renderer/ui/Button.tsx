import { Trash2, X, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { Glyph } from './Glyph'

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'quiet' | 'danger'
  small?: boolean
  icon?: LucideIcon
  /** The key that does the same, shown on the button. */
  keys?: string
}

export function Button({
  look,
  small,
  icon,
  keys,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  // Once something is removed, the second click of two falls on the button of whatever took its place.
  const removes = look === 'danger' || icon === X || icon === Trash2
  const classes = ['button', look, small && 'small', className].filter(Boolean).join(' ')
  return (
    <button
      type="button"
      className={classes}
      aria-keyshortcuts={keys}
      onClick={(event) => (removes && event.detail > 1) || onClick?.(event)}
      {...rest}
    >
      {icon && <Glyph icon={icon} />}
      {children}
      {keys && <kbd aria-hidden>{keys}</kbd>}
    </button>
  )
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button look="quiet" className="icon" aria-label={label} title={label} {...rest} />
}
