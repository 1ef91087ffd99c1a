import { causeOf } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { byId, onClick, pickFile, setUpDialog, toast } from './page.ts';

const ACCEPT = 'image/*,.tga,.hdr,.psd';

/** Takes the user's picture by picker, drop or paste. Returns a function that tells whether one is showing. */
export function setUpPictures(scene: SquallScene): () => boolean {
  const dialog = setUpDialog('pictures', 'pick-picture');
  const takesPicture = (): boolean => scene.effects().some((each) => each.name === scene.get().fx && each.takesPicture);
  let hasPicture = false;

  async function use(file: File, asNoise = false): Promise<void> {
    try {
      await (asNoise ? scene.setNoise(file) : scene.setImage(file));
      hasPicture = true;
      if (!takesPicture()) scene.set({ fx: scene.effects().find((each) => each.takesPicture)?.name });
      dialog.close();
      toast('Your picture stays in this browser.');
    } catch (error) {
      if (dialog.open) byId('pictures-status').textContent = causeOf(error);
      else toast(causeOf(error));
    }
  }

  onClick('choose-picture', () => pickFile(ACCEPT, use));
  onClick('choose-noise', () => pickFile(ACCEPT, (file) => use(file, true)));
  onClick('clear-pictures', async () => {
    hasPicture = false;
    dialog.close();
    await Promise.all([scene.setImage(null), scene.setNoise(null)]);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault(); // The browser would leave the page for the file.
    const file = event.dataTransfer?.files[0];
    if (file) void use(file);
    else toast('That was not a file. Save the picture first, then drop it here.');
  });
  addEventListener('paste', ({ clipboardData }) => {
    const file = clipboardData?.files[0];
    if (file) void use(file);
  });
  return () => hasPicture && takesPicture();
}
