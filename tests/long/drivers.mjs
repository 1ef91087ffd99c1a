// Chromium, Firefox and WebKit behind one interface. The last two need a display for WebGL2, so they get a virtual one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launch } from '../../tools/browser.mjs';
import { systemProgram } from '../../tools/toolchain.mjs';

const GL_PACKAGES = ['xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'libpci3', 'dbus-x11'];

async function display() {
  const server = spawn(systemProgram(['Xvfb'], GL_PACKAGES), ['-displayfd', '1', '-screen', '0', '1280x900x24']);
  const number = String(await once(server.stdout, 'data')).trim();
  return { env: { ...process.env, DISPLAY: `:${number}` }, close: () => server.kill() };
}

/** Playwright's and Puppeteer's pages look alike. */
function fromPage(page, version, close) {
  const log = [];
  page.on('console', (message) => /error|warn/.test(message.type()) && log.push(message.text()));
  return {
    version,
    log,
    close,
    goto: (url) => page.goto(url),
    run: (fn, arg) => page.evaluate(fn, arg),
    click: (x, y) => page.mouse.click(x, y),
  };
}

async function chromium() {
  const browser = await launch();
  return fromPage(await browser.newPage(), browser.version(), () => browser.close());
}

async function firefox() {
  const screen = await display();
  const quiet = [
    'network.captive-portal-service.enabled',
    'network.connectivity-service.enabled',
    'toolkit.telemetry.enabled',
    'app.update.enabled',
    'dom.push.connection.enabled',
  ];
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: systemProgram(['firefox-esr', 'firefox'], ['firefox-esr']),
    headless: false,
    env: screen.env,
    extraPrefsFirefox: { ...Object.fromEntries(quiet.map((name) => [name, false])), 'network.dns.disabled': true },
  });
  return fromPage(await browser.newPage(), await browser.version(), () => browser.close().finally(screen.close));
}

async function webkit() {
  const screen = await display();
  const spare = createServer().listen(0, '127.0.0.1');
  await once(spare, 'listening');
  const { port } = spare.address();
  await once(spare.close(), 'close');
  const driver = spawn(systemProgram(['WebKitWebDriver'], ['webkit2gtk-driver']), [`--port=${port}`], {
    env: screen.env,
    stdio: 'ignore',
  });
  await sleep(1000);

  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId, capabilities } = await call('', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const press = (x, y) => [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return {
    version: capabilities.browserVersion,
    log: [], // WebDriver has no console; the page keeps its own.
    goto: (url) => call(`/${sessionId}/url`, { url }),
    run: (fn, arg = null) =>
      call(`/${sessionId}/execute/sync`, { script: `return (${fn})(arguments[0])`, args: [arg] }),
    click: (x, y) =>
      call(`/${sessionId}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions: press(x, y) }] }),
    close: () => call(`/${sessionId}`, undefined, 'DELETE').finally(() => [driver.kill(), screen.close()]),
  };
}

export const DRIVERS = { chromium, firefox, webkit };
