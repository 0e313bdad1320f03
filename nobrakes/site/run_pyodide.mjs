// node run_pyodide.mjs FOLDER SCRIPT.py
// Runs the script in the Pyodide that FOLDER holds, with FOLDER as its working directory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Bytecode is smaller without the columns that only a traceback's carets would use.
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
pyodide.runPython(readFileSync(script, "utf8"));
