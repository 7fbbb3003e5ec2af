import { bridge } from '../state/bridge'

// This runs before the rest of the app's code, so that the main process and the font decoder work meanwhile.

/** Laying the first screen out in a stand-in font, and then again, costs more than waiting for these. */
export const fontsLoaded = Promise.allSettled(
  ['1em "Inter Variable"', '700 1em Alegreya'].map((font) => document.fonts.load(font)),
)
const asked = [bridge.call('campaign:current', null)]

/** The first answer has been asked for already. */
export const currentDesk = (): (typeof asked)[number] => asked.pop() ?? bridge.call('campaign:current', null)
