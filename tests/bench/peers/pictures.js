// Stand-ins for the pictures that the peers' examples load. What a texture shows does not change what it costs.
function paint(size, shade) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const image = new ImageData(size, size);
  const turn = (2 * Math.PI) / size;
  for (let i = 0; i < size * size; i++) {
    image.data.set([...shade((i % size) * turn, Math.floor(i / size) * turn), 255], 4 * i);
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}

export function floor() {
  return paint(256, (x, y) => (Math.sin(8 * x) * Math.sin(8 * y) > 0 ? [70, 150, 190] : [200, 225, 230]));
}

export function normals() {
  const wave = (a, b) => 128 + 30 * Math.sin(5 * a + 2 * Math.sin(3 * b)) + 20 * Math.sin(11 * b + 7 * a);
  return paint(256, (x, y) => [wave(x, y), wave(y, x), 245]);
}
