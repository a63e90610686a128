// What the engine calls in JavaScript. api/index.ts sets both hooks.
mergeInto(LibraryManager.library, {
  sweepkit_progress: function (done, total, found, tried, seconds) {
    return Module["hooks"]["progress"](done, total, found, tried, seconds);
  },
  sweepkit_reply: function (json, jsonSize, data, dataSize) {
    Module["hooks"]["reply"](
      HEAPU8.slice(json, json + jsonSize),
      HEAPU8.slice(data, data + dataSize),
    );
  },
});
