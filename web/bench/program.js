import { wasmExec } from '../build/engine.js';

/** Runs the Go program that a folder has as main.wasm, and gives the number that it prints. */
export async function runProgram(context, site, { args }) {
  site.pages['index.html'] = '<!doctype html>';
  const page = await context.newPage();
  await page.goto(site.url);
  await page.addScriptTag({ path: wasmExec });
  return page.evaluate(async (args) => {
    let printed = '';
    window.fs.writeSync = (_, text) => ((printed += new TextDecoder().decode(text)), text.length);
    const go = Object.assign(new window.Go(), { argv: ['main', ...args] });
    const { instance } = await WebAssembly.instantiate(await (await fetch('main.wasm')).arrayBuffer(), go.importObject);
    await go.run(instance);
    return JSON.parse(printed);
  }, args);
}
