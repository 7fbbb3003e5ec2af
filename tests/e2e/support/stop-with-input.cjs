// Loaded into the fallback, so that a test can stop it in good order. On Windows, sending it SIGTERM would be a hard kill.
process.stdin.on('end', () => process.emit('SIGTERM')).resume()
