// In a browser below the floor of browsers/floor.ts, leaves only the message that says so. It is
// served as it is, and must run where nothing else of the page would even parse.
{
  const message = document.getElementById("too-old");
  const page =
    typeof HTMLDialogElement === "function" &&
    "at" in Array.prototype &&
    "hasOwn" in Object &&
    CSS.supports("height", "1dvh");
  // The least module that has what the engine needs: a function of a SIMD vector, and an exception.
  const probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 13, 3, 1, 0, 0];
  const engine =
    !message.hasAttribute("data-needs-engine") ||
    (typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(probe)));
  if (!page || !engine) {
    message.hidden = false;
    document.body.replaceChild(message, document.getElementById("app"));
  }
}
