// The least that an Electron app can be: the floor for every figure.
const { app, BrowserWindow } = require('electron')

app.setPath('userData', process.env.TARAFORE_DATA)
app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile(`${__dirname}/index.html`))
