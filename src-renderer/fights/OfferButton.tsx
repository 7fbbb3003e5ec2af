import { useContext, useRef, type ComponentProps, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { MenuButton } from '../ui/Menu'
import { Offering, useJoined } from './offer-list'
import { hasKey, type Offer } from './offers'

type OfferButtonProps = ComponentProps<typeof Button> & { offer: Offer }

/** The button of an offer that is in the list. */
export function OfferButton({ offer, children = offer.label, ...rest }: OfferButtonProps): ReactNode {
  const { take } = useContext(Offering)
  return (
    <Button
      look={hasKey(offer, 'Enter') ? 'primary' : undefined}
      keys={offer.key}
      title={offer.title}
      onClick={() => take(offer)}
      {...rest}
    >
      {children}
    </Button>
  )
}

export function OfferButtons({ offers, small }: { offers: Offer[]; small?: boolean }): ReactNode {
  return offers.map((offer, index) => <OfferButton key={offer.key ?? index} small={small} offer={offer} />)
}

/** A button that adds its offer to the list. */
export function JoinedButton(props: OfferButtonProps): ReactNode {
  useJoined(props.disabled ? [] : [props.offer])
  return <OfferButton {...props} />
}

/** A menu that its key opens. */
export function JoinedMenu(props: ComponentProps<typeof MenuButton>): ReactNode {
  const menu = useRef<{ open: () => void }>(null)
  useJoined([{ label: props.label, key: props.keys, run: () => menu.current?.open() }])
  return <MenuButton {...props} ref={menu} />
}
