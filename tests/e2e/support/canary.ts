import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'

/** A server of the test's own that nothing should reach. `stop` answers how many connections it had. */
export async function startCanary(): Promise<{ address: string; stop(): Promise<number> }> {
  let connections = 0
  const server = createServer((socket) => {
    connections++
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => once(server.close(), 'close').then(() => connections),
  }
}
