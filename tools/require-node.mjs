// Stops an older Node with one sentence. What an entry point imports beside this must at least load in one.
const LEAST = 26;

if (Number.parseInt(process.versions.node) < LEAST) {
  console.error(`Squall needs Node.js ${LEAST} or later, but this is ${process.versions.node}.`);
  process.exit(1);
}
