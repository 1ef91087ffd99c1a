import { font } from '../engine/module.ts';
import { define } from '../element/define.ts';
import { followAddress } from './address.ts';
import { setUpBar } from './bar.ts';
import { setUpShaderPanel } from './editor/panel.ts';
import { setUpGallery } from './gallery.ts';
import { setUpHelp } from './help.ts';
import { setUpList } from './list.ts';
import { byId } from './page.ts';
import { setUpPictures } from './pictures.ts';
import { ROOMY } from './roomy.ts';
import { keepShaders } from './shader-memory.ts';
import { setUpShare } from './share.ts';
import { setUpTimeBar } from './time-bar.ts';

define(location.href);
const scene = document.querySelector('squall-scene') as HTMLElementTagNameMap['squall-scene'];
if (matchMedia(ROOMY).matches) scene.setAttribute('overlay', '');
followAddress(scene);
keepShaders(scene);

function showChrome(): void {
  const { ui } = scene.get();
  for (const part of document.querySelectorAll<HTMLElement>('.chrome')) part.hidden = !ui;
  if (ui) byId('show-ui').hidden = true;
  if (!ui || document.fonts.size > 0) return;
  // The overlay's font serves the page too. The element reports a failed download.
  font().then(
    (bytes) => document.fonts.add(new FontFace('Squall Inter', bytes, { weight: '400 600' })),
    () => {},
  );
}

/** A button that is clicked or tapped leaves the focus on the picture, where Space and Enter mean what Help says. */
function returnFocus({ target, detail }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('.chrome button, #list > .row button')) scene.focus();
}

function start(): void {
  // This comes before the button's own action, and so first ends any typing.
  addEventListener('click', returnFocus, { capture: true });
  setUpBar(scene);
  setUpTimeBar(scene);
  setUpList(scene);
  const showsOwnPicture = setUpPictures(scene);
  setUpGallery(scene, showsOwnPicture);
  setUpShare(scene, showsOwnPicture);
  setUpShaderPanel(scene);
  setUpHelp(scene);
  scene.addEventListener('change', showChrome);
  showChrome();
  if (window === window.top) scene.focus({ preventScroll: true });
}

scene.addEventListener('load', start, { once: true });
