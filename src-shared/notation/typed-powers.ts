import { sameName } from '../rules/scores'
import { sheetSchema, type Power } from '../rules/sheet'
import { checked } from './checked'
import { attempt, cite, Misread, type Reading } from './misread'
import { readPowers } from './powers'

const powersSchema = sheetSchema.pick({ powers: true })

/** A sheet's powers with a typed line added: `Tide Call (cost 3)`, or `Scalding Fog 2`. */
export function withTypedPowers(had: readonly Power[], text: string): Reading<Power[]> {
  return attempt(() => {
    const powers = [...had]
    for (const power of readPowers(text)) {
      if (powers.some(({ name }) => sameName(name, power.name)))
        throw new Misread(`${cite(power.name)} is on the sheet already.`)
      powers.push(power)
    }
    if (powers.length === had.length) throw new Misread('Type a power, such as Scalding Fog 2.')
    checked(powersSchema, { powers })
    return powers
  })
}
