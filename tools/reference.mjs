// The text of docs/parameters.md.

/** @param {import('../web/types.ts').Param} param */
function row({ key, type, min, max, unit, options = [], labels = options, default: initial, help, when }) {
  const code = (/** @type {unknown} */ text) => `\`${text}\``;
  const values = {
    number: `${min} to ${max} ${unit}`.trim(),
    boolean: '0, 1',
    choice: options.map((name, i) => code(name) + (labels[i] === name ? '' : ` (${labels[i]})`)).join(', '),
    color: 'hex',
    list: 'list',
  }[type];
  const shown = type === 'list' ? '' : code(type === 'boolean' ? Number(initial) : String(initial).replace('#', ''));
  return `| ${code(key)} | ${values} | ${shown} | ${help.replace(/[|<*]/g, '\\$&')}${when ? ` Needs ${code(when)}.` : ''} |`;
}

/** @param {import('../web/types.ts').Param[]} params */
function table(params) {
  return ['| Key | Values | Default | What it does |', '|---|---|---|---|', ...params.map(row)].join('\n');
}

/**
 * @param {import('./catalog.mjs').Entry[]} catalog
 * @returns {string}
 */
export function reference(catalog) {
  /** @type {Map<string, string>} */
  const firstSeen = new Map();
  const sections = catalog.map(({ name, label, schema, presets }) => {
    // A table that mostly repeats an earlier effect's lists only its differences.
    const repeated = schema.filter((param) => firstSeen.has(row(param)));
    const borrowed = repeated.length > schema.length / 2;
    const lender = borrowed && repeated[0] ? firstSeen.get(row(repeated[0])) : undefined;
    const own = borrowed ? schema.filter((param) => !repeated.includes(param)) : schema;
    for (const param of own) firstSeen.set(row(param), label);
    const groups = [...new Set(own.map(({ group }) => group))];
    return [
      `## ${label} (\`fx=${name}\`)`,
      `Presets: ${presets.map((preset) => `\`${preset.name}\``).join(', ')}.`,
      ...(lender ? [`It has the keys of ${lender}, with these added or changed.`] : []),
      ...groups.flatMap((group) => [
        `### ${label}: ${group.toLowerCase()}`,
        table(own.filter((param) => param.group === group)),
      ]),
    ];
  });
  const intro =
    'Generated from the parameter tables by `npm run generate`. [Links](links.md) has the keys that steer playback.';
  return `${['# Parameters', intro, ...sections.flat()].join('\n\n')}\n`;
}
