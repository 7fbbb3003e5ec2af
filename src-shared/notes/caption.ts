const MOST = { letters: 200, lines: 3 }

/** So little text that the note's picture, such as a map, is the point of it. */
export const isCaption = (body: string): boolean =>
  body.length <= MOST.letters && body.trim().split(/\n+/).length <= MOST.lines
