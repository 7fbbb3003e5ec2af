import { z } from 'zod'

/** All that may be handed to the GM's browser. Any other scheme could start a program. */
export const webAddressSchema = z.url({ protocol: /^https?$/, normalize: true }).max(8000)

/** As the browser will read it, so that a look-alike letter shows for what it is. */
export const webAddressOf = (href: string): string | undefined => webAddressSchema.safeParse(href).data
