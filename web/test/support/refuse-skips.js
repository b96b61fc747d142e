/** A test reporter that fails a run in which every test must run, if one did not. */
export default async function* refuseSkips(events) {
  for await (const { type, data } of events) {
    if (type === 'test:pass' && (data.skip || data.todo) && process.env.PHENOWEAVE_REQUIRE_BROWSERS) {
      process.exitCode = 1;
      yield `Skipped, which this run does not allow: ${data.name}\n`;
    }
  }
}
