// What is timed. Seeds, times and sea states are drawn afresh for each run, so nothing can be tuned to them.

const FLOOR = 'one triangle';
const EFFECTS = ['ripple', 'water', 'ocean', 'lightning', 'storm'];

export function links(seed) {
  const share = (stride) => (seed * stride) % 1;
  const sea = `&wind=${(6 + 8 * share(0.7549)).toFixed(1)}&dir=${Math.round(120 * share(0.5698) - 60)}`;
  const own = { water: '&level=1', ripple: '', ocean: sea, lightning: '&targets=4', storm: '' };
  return (fx, quality, more = '&ui=0') =>
    `fx=${fx}&quality=${quality}&seed=${seed}&t=${(60 * share(0.618)).toFixed(2)}${own[fx]}${more}`;
}

const clicksFor = (fx) => (fx === 'ripple' ? 3 : 0);

export function headline(site, seed) {
  const link = links(seed);
  const ours = (fx, quality) => ({
    name: `${fx} ${quality}`,
    url: site.embed(link(fx, quality)),
    clicks: clicksFor(fx),
  });
  const bare = {
    name: 'ocean low, no scenery',
    url: site.embed(link('ocean', 'low', '&ui=0&boat=0&island=0&clouds=0')),
  };
  const rivals = [
    ['water low', 'pixi.js', 3.5],
    ['ripple low', 'jquery.ripples', 2.5],
    ['ripple low', 'Paper Water', 4.5],
    ['ocean low', 'three Water', 2],
    [bare.name, 'three Water', 2.5],
    ['lightning low', 'three LightningStrike', 4.5],
  ];
  const target =
    (of, against = of) =>
    ([name, theirs, times]) => ({ ours: name, theirs, of, against, times });
  const floor = { name: FLOOR, url: site.peer('floor') };
  return {
    groups: [
      [{ name: 'pixi.js', url: site.peer('pixi') }, ours('water', 'low')],
      [
        { name: 'jquery.ripples', url: site.peer('ripples'), clicks: 3 },
        { name: 'Paper Water', url: site.peer('paper') },
        ours('ripple', 'low'),
      ],
      [{ name: 'three Water', url: site.peer('water') }, ours('ocean', 'low'), bare],
      [{ name: 'three LightningStrike', url: site.peer('lightning') }, ours('lightning', 'low')],
      [floor, ours('ripple', 'medium'), ours('ocean', 'medium'), ours('storm', 'medium')],
    ],
    targets: [
      ...rivals.map(target('frameMs')),
      ...[
        ['ripple medium', FLOOR, 6],
        ['ocean medium', FLOOR, 3],
        ['storm medium', FLOOR, 3],
      ].map(target('mainMs', 'frameMs')),
      ...rivals.map(([name, theirs]) => target('firstFrameMs')([name, theirs, 1 / 1.1])),
    ],
  };
}

/** Every tier of every effect at 1920 x 1080, for a real GPU. */
export function tiers(site, seed) {
  return EFFECTS.map((fx) =>
    ['low', 'medium', 'high'].map((quality) => ({
      name: `${fx} ${quality}, 1920x1080`,
      url: site.playground(links(seed)(fx, quality)),
      clicks: clicksFor(fx),
      size: [1920, 1080],
    })),
  );
}

/** The frames that are held to an estimate, each with its budget in milliseconds. */
export function estimated(site, seed) {
  const budgets = [
    ['ocean', 'medium', 2.5],
    ['ocean', 'high', 6],
    ['storm', 'high', 7],
    ['ripple', 'high', 3],
    ['lightning', 'high', 3],
  ];
  return budgets.map(([fx, quality, budget]) => ({
    name: `${fx} ${quality}, estimated`,
    url: site.playground(links(seed)(fx, quality)),
    clicks: clicksFor(fx),
    budget,
    lamps: fx === 'storm' ? 1 : 16,
    // Clouds are marched for at most 32 or 64 steps, and rays below the horizon for none.
    tripsOf: (source) => (source.includes('uBillows') ? { medium: 16, high: 32 }[quality] : 16),
  }));
}

function taps(count, values = {}) {
  return (frame) =>
    frame.evaluate(
      ([total, settings]) => {
        const scene = document.querySelector('squall-scene');
        scene.set(settings);
        for (let i = 0; i < total; i++) scene.tap(0.1 + 0.8 * ((i * 0.7549) % 1), 0.55 + 0.4 * ((i * 0.5698) % 1));
      },
      [count, values],
    );
}

/** Groups of pages that are timed together. */
export function matrix(site, seed) {
  const link = links(seed);
  const perEffect = EFFECTS.map((fx) => {
    const medium = link(fx, 'medium');
    const variants = {
      low: { url: site.playground(link(fx, 'low')) },
      high: { url: site.playground(link(fx, 'high')) },
      'medium, overlay open': { url: site.playground(link(fx, 'medium', '')) },
      'medium, element': { url: site.element(medium) },
      'medium, iframe': { url: site.iframe(medium) },
      'medium, 360x640': { url: site.playground(medium), size: [360, 640] },
      'medium, 2560x1440': { url: site.playground(medium), size: [2560, 1440] },
    };
    return Object.entries(variants).map(([name, variant]) =>
      Object.assign(variant, { name: `${fx} ${name}`, clicks: clicksFor(fx) }),
    );
  });
  const loads = [
    [1, 1000].map((count) => ({
      name: `load: ${count} drops`,
      url: site.playground(link('ripple', 'medium')),
      prepare: taps(count),
    })),
    [1, 100].map((count) => ({
      name: `load: ${count} bolts`,
      url: site.playground(link('lightning', 'medium', `&ui=0&targets=${count}`)),
    })),
    [1, 100].map((count) => ({
      name: `load: ${count} barrels`,
      url: site.playground(link('ocean', 'medium')),
      prepare: taps(count, { click: 'barrel' }),
    })),
    [1, 30].map((count) => ({
      name: `load: ${count} figures`,
      url: site.element(link('water', 'medium'), count, 'width:210px;float:left'),
    })),
  ];
  return [...perEffect, ...loads];
}
