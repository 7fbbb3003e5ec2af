import type { CountdownOrder } from './countdown/order'
import { phasedOrder } from './countdown/phased'
import { standardOrder } from './countdown/standard'
import type { CountdownFight, Fight, OrderId } from './fight'
import { tacticalOrder } from './tactical/order'
import type { TurnOrder } from './turn-order'

const TURN_ORDERS: Record<OrderId, TurnOrder> = {
  standard: standardOrder,
  phased: phasedOrder,
  tactical: tacticalOrder,
}

export const orderOf = (fight: Fight): TurnOrder => TURN_ORDERS[fight.order]

export const countdownOrderOf = ({ order }: CountdownFight): CountdownOrder =>
  order === 'phased' ? phasedOrder : standardOrder
