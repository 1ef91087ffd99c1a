// What is timed. Seeds, times and sea states are drawn afresh for each run, so nothing can be tuned to them.

const FLOOR = 'one triangle';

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
    url: site.playground(link(fx, quality)),
    clicks: clicksFor(fx),
  });
  const rivals = [
    ['water medium', 'pixi.js', 3],
    ['ripple low', 'jquery.ripples', 2],
    ['ripple medium', 'jquery.ripples', 1],
    ['ocean low', 'three Water', 2],
    ['ocean medium', 'three Water', 1],
    ['lightning medium', 'three LightningStrike', 4],
  ];
  const target =
    (of, against = of) =>
    ([name, theirs, times]) => ({ ours: name, theirs, of, against, times });
  const floor = { name: FLOOR, url: site.peer('floor') };
  return {
    groups: [
      [{ name: 'pixi.js', url: site.peer('pixi') }, ours('water', 'medium')],
      [
        { name: 'jquery.ripples', url: site.peer('ripples'), clicks: 3 },
        ours('ripple', 'low'),
        ours('ripple', 'medium'),
        floor,
      ],
      [
        { name: 'three Water', url: site.peer('water') },
        ours('ocean', 'low'),
        ours('ocean', 'medium'),
        ours('storm', 'medium'),
        floor,
      ],
      [{ name: 'three LightningStrike', url: site.peer('lightning') }, ours('lightning', 'medium')],
    ],
    targets: [
      ...[...rivals, ['storm medium', 'ocean medium', 1 / 1.3]].map(target('frameMs')),
      target('mainMs')(['lightning medium', 'three LightningStrike', 8]),
      ...[
        ['ripple medium', FLOOR, 6],
        ['ocean medium', FLOOR, 3],
        ['storm medium', FLOOR, 3],
      ].map(target('mainMs', 'frameMs')),
      ...rivals.map(([name, theirs]) => target('firstFrameMs')([name, theirs, 1])),
    ],
  };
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
  const perEffect = ['ripple', 'water', 'ocean', 'lightning', 'storm'].map((fx) => {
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
