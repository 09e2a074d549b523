// ZzFX opens an AudioContext as it loads. A worker has none, and making samples needs none.
Object.assign(globalThis, { AudioContext: class {} });
