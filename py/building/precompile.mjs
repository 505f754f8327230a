// Runs precompile.py in Pyodide, whose bytecode no other Python can write, on the folder named
// on the command line.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const wheel = readdirSync(folder).filter((name) => name.endsWith(".whl"))[0];
// Column numbers for tracebacks would be a fifth of the download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.writeFile("mazeway.whl", readFileSync(join(folder, wheel)));
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  // Node itself would quote the line that threw, which is a megabyte long.
  console.error(String(error));
  process.exit(1);
}
for (const name of ["stdlib.zip", "bytecode.zip"]) {
  writeFileSync(join(folder, name), pyodide.FS.readFile(name));
}
