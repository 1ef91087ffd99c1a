import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder on loopback.
 * @param {string} folder
 * @param {number} port 0 picks a free one.
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, server };
}
