// The other end of `inOwnProcess`.
const { moduleUrl, name, args } = JSON.parse(process.argv[2] ?? "");
const answer = await (await import(moduleUrl))[name](...args);
process.send?.(answer, () => process.disconnect());
