/** Laying the first screen out in a stand-in font, and then again, costs more than waiting for these. */
export const fontsLoaded = Promise.allSettled(
  ['1em "Inter Latin"', '700 1em "Alegreya Latin"'].map((font) => document.fonts.load(font)),
)
