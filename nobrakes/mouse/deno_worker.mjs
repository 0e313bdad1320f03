// Runs the page's own worker under Deno, which is given no permission at all.
// The first line of standard input is the worker's files, as JSON and base 64. Each later line is a
// job, and each line of standard output is a reply.
import { createInterface } from "node:readline";
import process from "node:process";

// Pyodide would take these for signs that it may use the machine's files.
const AS_IN_A_BROWSER = "delete globalThis.Deno; delete globalThis.process;\n";

async function started(line) {
  const files = Object.entries(JSON.parse(line)).map(([name, text]) => [name, Uint8Array.fromBase64(text)]);
  const { bootstrap, wasm, ...kit } = Object.fromEntries(files);
  const source = AS_IN_A_BROWSER + new TextDecoder().decode(bootstrap);
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  worker.onmessage = ({ data: reply }) => process.stdout.write(`${reply}\n`);
  worker.postMessage({ ...kit, wasm: await WebAssembly.compile(wasm) });
  return worker;
}

let worker;
for await (const line of createInterface({ input: process.stdin })) {
  if (worker) worker.postMessage(line);
  else worker = await started(line);
}
process.exit(); // The command has gone, and a busy worker must not outlive it.
