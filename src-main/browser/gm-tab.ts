import type { Handlers } from '@shared/ipc/contract'
import { DISMISSED, type ToGmTab } from '@shared/ipc/socket'
import type { WebSocket } from 'ws'
import { z } from 'zod'
import { answer } from '../answer'

const callSchema = z.object({ id: z.int(), name: z.unknown(), input: z.unknown() })

function readCall(data: Buffer): z.infer<typeof callSchema> | null {
  try {
    return callSchema.parse(JSON.parse(data.toString()))
  } catch {
    return null
  }
}

/** The tab that the GM works in. There is only ever one, as two would each hold their own copy of the records. */
export class GmTab {
  #socket: WebSocket | undefined

  send(message: ToGmTab): void {
    this.#socket?.send(JSON.stringify(message))
  }

  /** Makes this the GM's tab, in place of any other. */
  adopt(socket: WebSocket, handlers: Handlers): void {
    this.#socket?.close(DISMISSED)
    this.#socket = socket
    socket.on('message', (data: Buffer) => {
      const call = readCall(data)
      if (!call) return socket.terminate()
      void answer(handlers, call.name, call.input).then((result) => {
        socket.send(JSON.stringify({ type: 'answer', id: call.id, result } satisfies ToGmTab))
      })
    })
  }
}
