/** The key for the nth of a list, while there are keys left. Each list has a row of the keyboard. */
export const digitKey = (index: number): string | undefined => '1234567890'[index]
export const weaponKey = (index: number): string | undefined => 'QWERT'[index]
export const styleKey = (index: number): string | undefined => 'ASDFG'[index]
