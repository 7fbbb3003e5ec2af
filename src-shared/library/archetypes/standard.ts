import type { Archetype } from '../../campaign/archetype'
import { FANTASY } from './fantasy'
import { KAIJU } from './kaiju'
import { MODERN } from './modern'
import { WESTERN } from './western'

export const STANDARD_ARCHETYPES: readonly Archetype[] = [...FANTASY, ...WESTERN, ...MODERN, ...KAIJU]
