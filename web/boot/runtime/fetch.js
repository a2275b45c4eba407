// Inside the bundle these replace the browser's own: PyScript and Pyodide get the files that the
// loader is already downloading, wherever they really are, and can reach nothing else.

async function fetchFromLoader(url) {
  const name = String(url).split("/").pop();
  // The module itself comes from instantiateStreaming below.
  return new Response(name.endsWith(".wasm") ? null : await window.ludoHost.boot.archive(name));
}

async function instantiateCompiled(_response, imports) {
  const { boot } = window.ludoHost;
  try {
    const module = await boot.wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    boot.fail(error); // Pyodide would only warn, and wait for ever.
    throw error;
  }
}

export { fetchFromLoader as fetch, instantiateCompiled as "WebAssembly.instantiateStreaming" };
