import { rollDie, type Generator } from '../../rules/dice'

export function pick<T>(generator: Generator, options: readonly T[]): T {
  return options[rollDie(generator, options.length) - 1] as T
}
