import { fold } from '@shared/fold'
import { expect, test } from 'vitest'

test.each([
  ['Seán O’Brien', "sean o'brien"],
  ['Ødegård', 'odegard'],
  ['葛\u{e0100}城', '葛城'],
  ['שָׁלוֹם', 'שלום'],
  ['مُحَمَّد', 'محمد'],
])('%s is found as %s', (name, typed) => expect(fold(name)).toBe(fold(typed)))

test.each([
  ['カイ', 'ガイ'],
  ['कमल', 'कमला'],
  ['มา', 'ม้า'],
])('%s is another name than %s', (one, other) => expect(fold(one)).not.toBe(fold(other)))
