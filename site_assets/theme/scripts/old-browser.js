// Tells the reader if their browser cannot run the site. Its syntax must suit such a browser.
//
// Of all that the site and Pyodide use, AbortSignal.any came last to each browser. WebAssembly can
// be switched off in any of them, and its SIMD also depends on the processor.
{
  // A module with one type: a function that returns a SIMD vector.
  const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  const isRecent = "AbortSignal" in window && "any" in AbortSignal;
  if (!(isRecent && "WebAssembly" in window && WebAssembly.validate(simd))) {
    const notice = document.createElement("p");
    notice.className = "ply-old-browser";
    notice.setAttribute("role", "alert");
    notice.textContent =
      "This browser cannot run the boards or the editor. They need " +
      (isRecent
        ? "WebAssembly with SIMD, which is switched off or missing here."
        : "Chrome 116, Firefox 124 or Safari 17.4, or later.");
    document.currentScript.after(notice);
  }
}
