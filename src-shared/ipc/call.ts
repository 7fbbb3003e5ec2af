import type { z } from 'zod'

/** A call's input is a schema, because the main process checks it; its output is only a type. */
export interface Call<I extends z.ZodType, O> {
  input: I
  output?: O
}

export function call<I extends z.ZodType>(input: I): { returns<O = null>(): Call<I, O> } {
  return { returns: () => ({ input }) }
}
