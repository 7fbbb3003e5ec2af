import { CALLS, type CallName, type Handlers, type Result } from '@shared/ipc/contract'

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

const isCallName = (name: unknown): name is CallName => typeof name === 'string' && Object.hasOwn(CALLS, name)

/** The one way from a window to a handler. It trusts neither the name nor the input, and never throws. */
export async function answer(handlers: Handlers, name: unknown, input: unknown): Promise<Result<unknown>> {
  if (!isCallName(name)) return { ok: false, message: 'There is no such call.' }
  try {
    const parsed = CALLS[name].input.safeParse(input)
    if (parsed.success) {
      const handler = handlers[name] as (input: unknown) => unknown
      return { ok: true, value: await handler(parsed.data) }
    }
    const [issue] = parsed.error.issues
    const where = issue?.path.map(String).join('.') || 'its input'
    return { ok: false, message: `${name} was refused because of ${where}: ${issue?.message}` }
  } catch (error) {
    return { ok: false, message: messageOf(error) }
  }
}
