const [name, plan] = process.argv.slice(2);
process.on('disconnect', () => process.exit(1));

const { run } = await import(`./parts/${name}.ts`);
await run(JSON.parse(plan));
// Exiting would cut off what a pipe has not taken yet.
process.stdout.write('', () => process.exit());
