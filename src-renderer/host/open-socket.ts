/** The socket lies beside the page, under the same secret path. */
export const openSocket = (): WebSocket => new WebSocket(`ws://${location.host}${location.pathname}socket`)
