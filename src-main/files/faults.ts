import { messageOf } from '../answer'

const CAUSES = new Map([
  ['ENOSPC', 'The disk is full.'],
  ['EDQUOT', 'The disk is full.'],
  ['EFBIG', 'The disk takes no file this large.'],
  ['EROFS', 'The disk is read-only.'],
  ['EACCES', 'The file or its folder is read-only, or belongs to someone else.'],
  ['EPERM', 'The file or its folder is read-only, or another program holds it.'],
  ['EBUSY', 'Another program holds the file.'],
  ['ENOENT', 'The file or its folder is gone.'],
  ['ENOTDIR', 'The file or its folder is gone.'],
  ['EISDIR', 'It is a folder, not a file.'],
  ['ENAMETOOLONG', 'The path is too long.'],
  ['EIO', 'The disk reported an error.'],
])

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? ''

export const isGone = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error))

/** A sentence for the GM. */
export function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? messageOf(error)
}

/** For a `catch` on tidying that may fail without harm. */
export const nothing = (): null => null

/** For a `catch` that passes a failure on to the GM. */
export const failAs =
  (what: string) =>
  (error: unknown): never => {
    throw new Error(`${what} ${causeOf(error)}`, { cause: error })
  }
