// SQUALL_BASE is the path of the playground; these pages are under docs/ beside it.
const playground = process.env.SQUALL_BASE ?? '/';

const pages = (titles) => Object.entries(titles).map(([name, text]) => ({ text, link: `/${name}` }));

export default {
  title: 'Squall',
  description: 'Water and lightning for the browser',
  base: `${playground}docs/`,
  cacheDir: '../build/vitepress',
  appearance: 'dark',
  head: [
    ['script', { type: 'module', src: `${playground}squall.js` }],
    ['link', { rel: 'icon', href: 'data:,' }],
    [
      'style',
      {},
      `:root:root { --vp-c-brand-1: #0f6f94 } :root.dark { --vp-c-brand-1: #6bd1f2 }
       squall-scene { margin: 20px 0; font-size: 14px } squall-scene::part(stage) { border-radius: 8px }
       squall-scene:not(:defined) { display: block; aspect-ratio: 16 / 9 }`,
    ],
  ],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'squall-scene' } } },
  themeConfig: {
    search: { provider: 'local' },
    nav: [{ text: 'Playground', link: '/../', target: '_self' }],
    sidebar: [
      {
        text: 'Use',
        items: pages({
          playground: 'The playground',
          links: 'Links',
          embedding: 'Embedding',
          recipes: 'Recipes',
          modules: 'In your own scene',
          exports: 'Shaders, clips and maps',
        }),
      },
      {
        text: 'Effects',
        items: pages({
          ripple: 'Ripples',
          water: 'Grab-pass water',
          ocean: 'Ocean',
          lightning: 'Lightning',
          storm: 'Storm',
        }),
      },
      {
        text: 'Reference',
        items: pages({
          parameters: 'Parameters',
          element: 'The element',
          support: 'Support and limits',
          flashes: 'Flashes',
          performance: 'Performance',
        }),
      },
      { text: 'Develop', items: pages({ building: 'Building', architecture: 'Architecture' }) },
    ],
  },
};
