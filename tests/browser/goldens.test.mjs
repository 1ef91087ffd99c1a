// Every preset at every tier, against tests/goldens/: a sheet for each effect, with a row for each tier.
// A failure leaves the new sheet and its difference from the old in build/goldens/. GOLDENS=write accepts the new one.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { readCatalog } from '../../tools/catalog.mjs';
import { root } from '../../tools/shell.mjs';
import { difference, frame, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const catalog = await readCatalog(process.env.SQUALL_CORE ?? 'build/release');
const TIERS = ['low', 'medium', 'high'];
const CELL = { width: 128, height: 72 };
// Of 255, on average. Another build of SwiftShader or of the core moves single sparkles, which stays well under this.
const TOLERANCE = 1;

function cellOf(sheet, column, row) {
  const cell = new PNG(CELL);
  PNG.bitblt(sheet, cell, column * CELL.width, row * CELL.height, CELL.width, CELL.height);
  return cell;
}

function save(folder, name, sheet) {
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, `${name}.png`), PNG.sync.write(sheet));
}

/** Black where they agree, and white from a difference of 32. */
function differenceImage(a, b) {
  const image = new PNG({ width: a.width, height: a.height });
  for (let i = 0; i < a.data.length; i++) {
    image.data[i] = i % 4 === 3 ? 255 : Math.min(8 * Math.abs(a.data[i] - b.data[i]), 255);
  }
  return image;
}

for (const { name, presets } of catalog) {
  test(
    `${name}: every preset at every tier matches its golden image`,
    { tags: ['ocean', 'storm'].includes(name) ? ['slow'] : [] },
    async () => {
      const links = ['', ...presets.map((preset) => `&preset=${preset.name}`)].map((keys) => `fx=${name}${keys}&t=0.1`);
      const cells = TIERS.flatMap((tier, row) => links.map((link, column) => [`${link}&quality=${tier}`, column, row]));
      const page = await site.playground(`fx=${name}&paused=1&ui=0&quality=low`, CELL);
      const sheet = new PNG({ width: links.length * CELL.width, height: TIERS.length * CELL.height });
      for (const [link, column, row] of cells) {
        await show(page, link);
        assert.deepEqual(await page.scene.evaluate((scene) => scene.warnings), [], link);
        PNG.bitblt(await frame(page), sheet, 0, 0, CELL.width, CELL.height, column * CELL.width, row * CELL.height);
      }
      if (process.env.GOLDENS === 'write') save('tests/goldens', name, sheet);

      const golden = PNG.sync.read(readFileSync(join(root, 'tests/goldens', `${name}.png`)));
      assert.equal(golden.width, sheet.width, 'The presets have changed: run npm run generate.');
      const changed = cells.flatMap(([link, ...place]) => {
        const change = difference(cellOf(golden, ...place), cellOf(sheet, ...place));
        return change > TOLERANCE ? [`${link}: ${change.toFixed(1)}`] : [];
      });
      if (changed.length > 0) {
        save('build/goldens', name, sheet);
        save('build/goldens', `${name}-difference`, differenceImage(golden, sheet));
      }
      assert.deepEqual(changed, [], `See build/goldens/${name}-difference.png.\n${changed.join('\n')}`);
    },
  );
}
