import type { Manifestation, Nature } from '../rules/sheet'

export const NATURE_NAMES: Record<Nature, string> = {
  human: 'Human',
  kaiju: 'Kaiju',
  celestial: 'Celestial being',
  vehicle: 'Vehicle',
}

export const MANIFESTATION_NAMES: Record<Manifestation, string> = {
  transformed: 'Transformed',
  summoned: 'Summoned',
  possessing: 'Possessing',
  permanent: 'Permanent',
}
