// A classic script, because it must run where modules cannot: it says why the playground did not start.
const poster = document.currentScript?.dataset.poster ?? '';

addEventListener('load', () => {
  const scene = document.querySelector('squall-scene');
  if (!scene) return;
  if (customElements.get('squall-scene')) {
    scene.ready.catch(() => scene.setAttribute('poster', poster));
    return;
  }
  const notice = Object.assign(document.createElement('p'), { className: 'notice', role: 'alert' });
  notice.textContent =
    location.protocol === 'file:'
      ? 'Squall cannot run from file://, where browsers refuse its scripts: serve this folder, for example with "squall serve".'
      : "Squall's script did not download, or this browser is too old to run it.";
  scene.after(Object.assign(new Image(), { src: poster, alt: '', className: 'poster' }), notice);
});
