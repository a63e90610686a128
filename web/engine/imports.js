// What the engine calls in JavaScript. api/module.ts sets the hooks.
mergeInto(LibraryManager.library, {
  sweepkit_progress: function (done, total, found, tried, seconds) {
    return Module["hooks"]["progress"](done, total, found, tried, seconds);
  },
  sweepkit_random_seed: function () {
    return Module["hooks"]["randomSeed"]();
  },
  sweepkit_decode: function (encoding, encodingSize, from, size, to, room) {
    try {
      var name = new TextDecoder().decode(HEAPU8.slice(encoding, encoding + encodingSize));
      var decoder = new TextDecoder(name, { fatal: true });
      // Without `stream`, some versions of Node.js take Windows-1252 for Latin-1.
      var text =
        decoder.decode(HEAPU8.slice(from, from + size), { stream: true }) + decoder.decode();
      return new TextEncoder().encodeInto(text, HEAPU8.subarray(to, to + room)).written;
    } catch {
      return -1;
    }
  },
  sweepkit_reply: function (json, jsonSize, data, dataSize, numbers, count) {
    Module["hooks"]["reply"](
      HEAPU8.subarray(json, json + jsonSize),
      HEAPU8.subarray(data, data + dataSize),
      new Float64Array(HEAPU8.buffer, numbers, count),
    );
  },
});
