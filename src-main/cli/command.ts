import { parseArgs } from 'node:util'
import { cite } from '@shared/notation/misread'

/** Something that the user can put right. The message says what. */
export class BadInput extends Error {}

/** Nothing is printed until a command has succeeded, so a failure leaves standard output empty. */
export interface Output {
  result: string | Uint8Array
  warnings: string[]
}

export interface Option {
  /** What the help calls its value; a switch has none. */
  value?: string
  help: string
  repeats?: boolean
}

export interface Subcommand {
  summary: string
  usage: string
  options: Record<string, Option>
  example: string
  run(words: Words): Promise<Output>
}

/** A command's arguments, checked against its options. */
export class Words {
  readonly files: string[] = []
  private readonly given = new Map<string, string[]>()

  constructor(args: string[], options: Record<string, Option>) {
    const known = new Map(Object.entries(options))
    const types = [...known].map(
      ([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const,
    )
    const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true })
    for (const token of tokens) {
      if (token.kind === 'positional') this.files.push(token.value)
      if (token.kind !== 'option') continue
      const { name, rawName, value, inlineValue } = token
      const option = known.get(name)
      if (!option) throw new BadInput(`There is no option ${cite(rawName)}. --help lists them.`)
      if (!option.value && inlineValue) throw new BadInput(`--${name} takes no value.`)
      if (option.value && (value === undefined || (!inlineValue && value.startsWith('--')))) {
        throw new BadInput(`--${name} needs a value: ${option.value}.`)
      }
      if (this.has(name) && !option.repeats) throw new BadInput(`--${name} is given twice.`)
      this.given.set(name, [...this.all(name), value ?? ''])
    }
  }

  get file(): string {
    const [file, extra] = this.files
    if (file === undefined) throw new BadInput('Name the FILE to read, or - for standard input.')
    if (extra !== undefined) {
      throw new BadInput(
        `${cite(extra)} is one word too many. Give one FILE, and put quotes round a name with spaces.`,
      )
    }
    return file
  }

  has(name: string): boolean {
    return this.given.has(name)
  }

  all(name: string): string[] {
    return this.given.get(name) ?? []
  }

  required(name: string): string {
    const [value] = this.all(name)
    if (value === undefined) throw new BadInput(`--${name} is missing. --help shows how it is used.`)
    return value
  }

  /** With no `fallback`, the option is required. */
  choice<T extends string>(name: string, choices: readonly T[], fallback?: NoInfer<T>): T {
    const [typed = fallback] = this.all(name)
    const choice = choices.find((each) => each === typed?.toLowerCase())
    if (choice) return choice
    const fault = typed === undefined ? 'is missing' : `cannot be ${cite(typed)}`
    throw new BadInput(`--${name} ${fault}. Use one of ${choices.join(', ')}.`)
  }

  wholeNumber(name: string, [least, most]: [number, number], fallback: number): number {
    const [typed = String(fallback)] = this.all(name)
    if (/^-?\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed)
    throw new BadInput(`--${name} takes a whole number from ${least} to ${most}, not ${cite(typed)}.`)
  }
}
