// Says so if the browser cannot run the page. This script is for such browsers, so it keeps to ES3.

// Of all that the page needs, Chrome was last to get `svh`, and Firefox and Safari `DecompressionStream`.
if (!(window.CSS && CSS.supports("height", "1svh") && window.DecompressionStream)) {
  // The rest of the document goes into a template, where the page's own script does not run.
  document.write("<template>");
  window.onload = function () {
    document.body.innerText =
      "This browser is too old for gridsolve. Please use Chrome 109, Firefox 115, iOS 16.4 or a later one.\n" +
      "浏览器版本太旧，无法运行 gridsolve。请使用 Chrome 109、Firefox 115、iOS 16.4 或更新的版本（国产浏览器请切换到极速模式）。";
  };
}
