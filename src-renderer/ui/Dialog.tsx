import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { IconButton } from './Button'
import { FocusReturn } from './FocusReturn'

interface DialogProps {
  title: string
  size?: 'small' | 'medium' | 'large'
  footer?: ReactNode
  onClose: () => void
  children: ReactNode
}

export function Dialog({ title, size = 'medium', footer, onClose, children }: DialogProps): ReactNode {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={`modal ${size}`}>
        <AriaDialog className="dialog">
          <div className="overlay-head">
            <Heading slot="title">{title}</Heading>
            <IconButton label="Close" icon={X} onClick={onClose} />
          </div>
          <div className="overlay-body">{children}</div>
          {footer && <div className="overlay-foot">{footer}</div>}
        </AriaDialog>
        <FocusReturn />
      </Modal>
    </ModalOverlay>
  )
}
