import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { Problem } from './shell.mjs';

/**
 * Lets a page on another origin load the element from here, as the snippets from Share do.
 * @param {import('node:http').ServerResponse} response
 */
function setHeaders(response) {
  response.setHeader('access-control-allow-origin', '*');
}

/**
 * Serves a folder on loopback.
 * @param {string} folder
 * @param {number} port 0 picks a free one.
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true, setHeaders }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, server };
}

/**
 * Serves on PORT, or else on 8080 or any free port, and prints the address.
 * @param {string} folder
 */
export async function servePlayground(folder) {
  const { PORT } = process.env;
  const { url } = await serve(folder, Number(PORT || 8080)).catch((error) => {
    if (PORT) throw new Problem(`Cannot serve on PORT=${PORT}: ${error.message}`);
    return serve(folder, 0);
  });
  console.log(`Squall is at ${url}`);
}
