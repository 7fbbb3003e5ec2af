/** A failed `fetch` says only "fetch failed", and keeps its reason in `cause`. */
function reasonsFor(error: unknown): string[] {
  if (error instanceof AggregateError) return reasonsFor(error.errors[0])
  return error instanceof Error ? [error.message, ...reasonsFor(error.cause)] : []
}

export function explainDownload(error: unknown): string {
  const reasons = reasonsFor(error).join(': ')
  return `Electron could not be downloaded: ${reasons}\nIf you reach the internet through a proxy, name it in HTTPS_PROXY.`
}

/** `output` is what Electron's installer printed: a message and its stack. */
export function explainUnpacking(output: string, platform = process.platform, arch = process.arch): string {
  // The unzipper's own advice, to delete package-lock.json, would not help.
  const reason =
    platform === 'win32' && /native binding/.test(output)
      ? `Windows did not load the unzipper, which needs the Visual C++ Redistributable: https://aka.ms/vs/17/release/vc_redist.${arch}.exe`
      : output.replace(/^\s+at .*\n?/gm, '').trim()
  return `Electron was downloaded, but could not be unpacked: ${reason}`
}
